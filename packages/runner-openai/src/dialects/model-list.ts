import { EreError } from "@erekit/ere-types";
import * as z from "zod";

/** An entry of `/v1/models`, with what vLLM and llama-server add to it. */
const cardSchema = z.object({
  id: z.string(),
  owned_by: z.string().nullish(),
  aliases: z.array(z.string()).nullish(),
  root: z.string().nullish(),
  parent: z.string().nullish(),
  max_model_len: z.number().nullish(),
  meta: z.record(z.string(), z.unknown()).nullish(),
});

export const modelListSchema = z.object({ data: z.array(cardSchema).nullish() });
export type ModelCard = z.infer<typeof cardSchema>;

export interface Wanted {
  /** It must be there. */
  readonly name?: string | undefined;
  /** Without `name`: the adapter's folder, after which it may be named. */
  readonly likelyName?: string | undefined;
}

const MOST_LISTED = 12;

/** Of the things that a server offers, the one that is named, or with no name, the only one. */
export function pick<T>(
  offered: readonly T[],
  namesOf: (item: T) => readonly string[],
  { name, likelyName }: Wanted,
  origin: string,
): T {
  const wanted = name ?? likelyName;
  const found =
    offered.find((item) => namesOf(item).includes(wanted ?? "")) ??
    offered.find((item) => namesOf(item).some((other) => isSameName(other, wanted))) ??
    (name === undefined && offered.length === 1 ? offered[0] : undefined);
  if (found !== undefined) return found;

  const names = offered.slice(0, MOST_LISTED).map((item) => namesOf(item)[0]);
  const list =
    names.length > 0 ? ` It has: ${names.join(", ")}${offered.length > MOST_LISTED ? ", …" : ""}.` : "";
  const lacks =
    wanted === undefined
      ? `It is not clear which model of ${origin} to ask`
      : `${origin} has no model "${wanted}"`;
  throw new EreError("usage", `${lacks}.${list} Name one with ${likelyName ? "`servedAs`" : "`model`"}.`);
}

export function isSameName(one: string, other = ""): boolean {
  const [first, second] = [one, other].map((name) => name.toLowerCase().replace(/(\.gguf|:latest)$/, ""));
  return first === second;
}
