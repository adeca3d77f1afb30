import { statSync } from "node:fs";
import { EreError } from "@erekit/ere-types";
import { type ReadOptions, readRecords } from "erekit";

/** Shards that run one after another would each replace the last one's output. */
export async function refuseOtherShard(
  inputs: readonly string[],
  {
    output,
    shard,
    read,
  }: { output?: string | undefined; shard?: string | undefined; read?: ReadOptions | undefined },
): Promise<void> {
  if (output === undefined || shard === undefined || ![output, ...inputs].every(canBeReadTwice)) return;
  const [index = 0, count = 0] = shard.split("/").map(Number);
  const [held] = await firstIds([output], 1);
  if (held === undefined) return;
  const firsts = await firstIds(inputs, count, read);
  if (held === firsts[index - 1] || !firsts.includes(held)) return;
  throw new EreError(
    "usage",
    `${output} holds another shard's documents, which would be lost. Give each shard its own output.`,
  );
}

function canBeReadTwice(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return Boolean(found?.isFile() || found?.isDirectory());
}

/** The job itself names any fault in these files. */
async function firstIds(paths: readonly string[], count: number, read?: ReadOptions): Promise<string[]> {
  const ids: string[] = [];
  try {
    for await (const { id } of readRecords(paths, { ...read, onWarning: undefined }))
      if (ids.push(id) >= count) break;
  } catch {}
  return ids;
}
