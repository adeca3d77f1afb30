import type { Prompt, Reply, Request, WritingRequest } from "@erekit/ere-types";
import type { Written } from "./dialects/dialect.ts";
import type { Cost } from "./estimate.ts";

/** A way to put requests to an endpoint: as chat, or in an adapter's own tokens. */
export interface Asker {
  fits(prompt: Prompt): boolean;
  /** How many requests `ask` takes at once. */
  readonly together: number;
  /** It throws a `Fault` if the server will not answer these. */
  ask(requests: readonly Request[]): Promise<Reply[]>;
  estimate(requests: readonly Request[]): Cost;
}

const FIRST_LINE = /^\s*\S[^\r\n]*/;

/** A server can stop at a line break but not at the first after some text, so a blank start is asked again. */
export async function writeReply(
  { id, oneLine }: WritingRequest,
  write: (stopAtBreak: boolean) => Promise<Written>,
): Promise<Reply> {
  let { text, isCut } = await write(oneLine ?? false);
  if (oneLine && text.trim() === "" && !isCut) ({ text, isCut } = await write(false));
  const line = oneLine ? FIRST_LINE.exec(text)?.[0] : undefined;
  if (line !== undefined && line !== text) return { id, text: line, finish: "stop" };
  return { id, text, finish: isCut ? "length" : "stop" };
}
