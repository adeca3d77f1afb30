import type { EventDocument } from "@erekit/ere-types";
import type { InputRecord } from "../input/records.ts";
import type { Job } from "../models/model-options.ts";
import type { Share } from "./take-share.ts";

/** A job, known by its share and its first record, which must pass through `records` before anything is asked. */
export function nameJob<T extends InputRecord>(
  given: AsyncIterable<T> | Iterable<T>,
  { shard, limit }: Share,
) {
  let first: unknown;
  async function* records(): AsyncIterable<T> {
    for await (const record of given) {
      first ??= [record.id, "text" in record && record.text];
      yield record;
    }
  }
  return { records: records(), name: (): unknown => [first, shard, limit] };
}

/** Passes on what `run` gives. If it ends with nothing left to ask again, what was kept to resume it is removed. */
export async function* asJob<T extends InputRecord, Result extends EventDocument>(
  given: AsyncIterable<T> | Iterable<T>,
  share: Share,
  run: (records: AsyncIterable<T>, job: Job) => AsyncIterable<Result>,
): AsyncIterable<Result> {
  const { records, name } = nameJob(given, share);
  const cleanups: (() => Promise<void>)[] = [];
  let isWhole = true;
  for await (const result of run(records, { name, onFinish: (cleanup) => void cleanups.push(cleanup) })) {
    if (result.problems?.some(({ code, failed }) => failed && code !== "unreadable-record")) isWhole = false;
    yield result;
  }
  if (isWhole) for (const cleanup of cleanups) await cleanup();
}
