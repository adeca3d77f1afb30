import type { Request } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";

const HASH = /#[0-9a-f]{8}$/;

const hash = (...texts: string[]): string =>
  Math.floor(createRandom(texts)() * 2 ** 32)
    .toString(16)
    .padStart(8, "0");

/** A document's questions come together, and share a long context. */
let last = { context: "", hash: hash("") };

/** The id under which a question is answered elsewhere. It ends in a hash of the prompt, so it fits no other text. */
export function answerId({ id, prompt: { context, tail } }: Request): string {
  if (context !== last.context) last = { context, hash: hash(context) };
  return `${id}#${hash(last.hash, tail)}`;
}

/** The question's own id. */
export const withoutHash = (id: string): string => id.replace(HASH, "");
