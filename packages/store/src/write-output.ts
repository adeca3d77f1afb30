import { createWriteStream } from "node:fs";
import { mkdir, open, realpath, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { EreError } from "@erekit/ere-types";
import { isSameFile } from "./is-same-file.ts";
import { withPartialPath } from "./partial-files.ts";

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface OutputOptions {
  /** Paths that are being read, none of which may be replaced. */
  readonly inputs?: readonly string[];
}

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Writes to a file, which appears whole or not at all, or to standard output when there is no path. */
export async function writeOutput(
  path: string | undefined,
  chunks: Chunks,
  { inputs = [] }: OutputOptions = {},
): Promise<void> {
  await write(path, chunks, inputs).catch((cause) => explainNoRoom(path ?? "the output", cause));
}

/** Throws the error again, in plain words if it is a full disk. */
export function explainNoRoom(path: string, cause: unknown): never {
  const { code = "" } = cause as NodeJS.ErrnoException;
  if (!NO_ROOM.includes(code)) throw cause;
  const message = `There is no space left to write ${path} (${code}). Make room, and run the command again.`;
  throw new EreError("failed", message, { cause });
}

async function write(path: string | undefined, chunks: Chunks, inputs: readonly string[]): Promise<void> {
  if (path === undefined || path === "-") return pipeline(chunks, process.stdout, { end: false });

  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new EreError("usage", `${path} is a folder. Name a file to write.`);
  // A device or a named pipe, such as /dev/null, must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));
  for (const input of existing ? inputs : []) {
    if (await isSameFile(input, path)) {
      throw new EreError("usage", `${path} is also an input, and would be lost. Name another output.`);
    }
  }

  const target = existing ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  await withPartialPath(target, async (partial) => {
    // Made before the work starts, so that a folder which may not be written fails at once.
    await (await open(partial, "wx", existing && existing.mode | 0o200)).close();
    await pipeline(chunks, createWriteStream(partial, { flush: true }));
    await rename(partial, target);
  });
}

export async function* jsonLines(values: AsyncIterable<unknown> | Iterable<unknown>): AsyncIterable<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
