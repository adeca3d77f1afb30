import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { EreError } from "@erekit/ere-types";

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface OutputOptions {
  /** Paths that are being read, none of which may be replaced. */
  readonly inputs?: readonly string[];
}

/** Writes to a file, which appears whole or not at all, or to standard output when there is no path. */
export async function writeOutput(
  path: string | undefined,
  chunks: Chunks,
  { inputs = [] }: OutputOptions = {},
): Promise<void> {
  if (path === undefined || path === "-") return pipeline(chunks, process.stdout, { end: false });

  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new EreError("usage", `${path} is a folder. Name a file to write.`);
  // A device or a named pipe, such as /dev/null, must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));
  for (const input of existing ? inputs : []) {
    const read = await stat(input).catch(() => undefined);
    if (read && read.dev === existing?.dev && read.ino === existing.ino) {
      throw new EreError("usage", `${path} is also an input, and would be lost. Name another output.`);
    }
  }

  const target = existing ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const partial = join(dirname(target), `.${basename(target)}.${randomUUID()}.partial`);
  try {
    await pipeline(chunks, createWriteStream(partial, { flush: true, mode: existing?.mode }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function* jsonLines(values: AsyncIterable<unknown> | Iterable<unknown>): AsyncIterable<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
