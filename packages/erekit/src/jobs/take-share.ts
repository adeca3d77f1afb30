import { type DocumentInput, EreError, toDocument } from "@erekit/ere-types";
import type { InputRecord, Unreadable } from "../input/records.ts";

type Input = string | DocumentInput | Unreadable;
export type Inputs = AsyncIterable<Input> | Iterable<Input>;

export interface Share {
  /** Only the first so many records, counted before they are shared out. */
  readonly limit?: number | undefined;
  /** `i/n`: every nth record, from the ith. Shards count from 1. */
  readonly shard?: string | undefined;
}

/** The records that are this job's, each as a document. One with no id is named by its position. */
export async function* takeShare(
  records: Inputs,
  { limit = Infinity, shard }: Share,
): AsyncIterable<InputRecord> {
  const [index, count] = parseShard(shard ?? "1/1");
  let position = 0;
  // A string is iterable too, by its characters.
  for await (const record of typeof records === "string" ? [records] : records) {
    if (position++ % count === index - 1) yield toRecord(record, `document-${position}`);
    if (position >= limit) return;
  }
}

function toRecord(input: Input, id: string): InputRecord {
  try {
    return typeof input === "object" && input !== null && "unreadable" in input
      ? input
      : toDocument(input, id);
  } catch (error) {
    if (!(error instanceof EreError)) throw error;
    return { id, unreadable: error.message };
  }
}

function parseShard(shard: string): [number, number] {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new EreError("usage", `"${shard}" is not a shard. Give i/n, where i is from 1 to n, such as 2/8.`);
}
