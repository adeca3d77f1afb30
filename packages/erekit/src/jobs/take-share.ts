import { EreError } from "@erekit/ere-types";
import type { InputRecord, Records } from "../input/records.ts";

export interface Share {
  /** Only the first so many records, counted before they are shared out. */
  readonly limit?: number | undefined;
  /** `i/n`: every nth record, from the ith. Shards count from 1. */
  readonly shard?: string | undefined;
}

/** The records that are this job's. */
export async function* takeShare(
  records: Records,
  { limit = Infinity, shard }: Share,
): AsyncIterable<InputRecord> {
  const [index, count] = parseShard(shard ?? "1/1");
  let position = 0;
  for await (const record of records) {
    if (position++ % count === index - 1) yield record;
    if (position >= limit) return;
  }
}

function parseShard(shard: string): [number, number] {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new EreError("usage", `"${shard}" is not a shard. Give i/n, where i is from 1 to n, such as 2/8.`);
}
