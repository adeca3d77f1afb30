import { EreError, type EventDocument } from "@erekit/ere-types";
import { type ReadOptions, readDocuments } from "./read-documents.js";

/** What stands in the input's order for a record that gave no document. */
export interface Unreadable {
  readonly id: string;
  readonly unreadable: string;
}

export type InputRecord = EventDocument | Unreadable;
export type Records = AsyncIterable<InputRecord> | Iterable<InputRecord>;

/** As `readDocuments`, but a bad record stops nothing, unless no record is good. */
export async function* readRecords(
  inputs: readonly string[],
  options: ReadOptions = {},
): AsyncIterable<InputRecord> {
  const waiting: Unreadable[] = [];
  let [documents, bad] = [0, 0];
  const onUnreadable = ({ message }: EreError): void =>
    void waiting.push({ id: `unreadable-${++bad}`, unreadable: message });
  for await (const document of readDocuments(inputs, { ...options, onUnreadable })) {
    documents++;
    yield* waiting.splice(0);
    yield document;
  }
  if (documents === 0 && waiting[0]) {
    const others = bad > 1 ? ` None of the ${bad} records could be read.` : "";
    throw new EreError("input", waiting[0].unreadable + others);
  }
  yield* waiting;
}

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
