import { createWriteStream, fstatSync, writeFileSync } from "node:fs";
import { mkdir, open, realpath, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { EreError, escapeControls } from "@erekit/ere-types";
import { claimOutput } from "./claim-output.ts";
import { lendPartialPath } from "./partial-files.ts";
import { refuseInputs } from "./refuse-inputs.ts";

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface OutputOptions {
  /** Paths that are being read, none of which may be replaced. `-` is standard input. */
  readonly inputs?: readonly string[];
}

export interface WriteOptions extends OutputOptions {
  /** Refuses to start while another job writes the file. Without it the last writer wins, as suits a cache. */
  readonly exclusive?: boolean;
  /** Only its owner may read it. */
  readonly private?: boolean;
}

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Writes to a file, which appears whole or not at all, or to standard output when there is no path. */
export async function writeOutput(
  path: string | undefined = "-",
  chunks: Chunks,
  options: WriteOptions = {},
): Promise<void> {
  await refuseInputs(path, options.inputs ?? []);
  if (path === "-") await writeStandardOutput(chunks).catch((cause) => explainNoRoom("the output", cause));
  else await writeFile(path, chunks, options).catch((cause) => explainNoRoom(path, cause));
}

/** Throws the error again, in plain words if it is a full disk. */
export function explainNoRoom(path: string, cause: unknown): never {
  const { code = "" } = cause as NodeJS.ErrnoException;
  if (!NO_ROOM.includes(code)) throw cause;
  const message = `There is no space left to write ${path} (${code}). Make room, and run the command again.`;
  throw new EreError("failed", message, { cause });
}

async function writeStandardOutput(chunks: Chunks): Promise<void> {
  const { stdout } = process;
  // Node's own stream takes a write that a full disk has cut short for a whole one.
  if (stdout.fd && fstatSync(stdout.fd).isFile())
    for await (const chunk of chunks) writeFileSync(stdout.fd, chunk);
  else await pipeline(stdout.isTTY ? asText(chunks) : chunks, stdout, { end: false });
}

async function* asText(chunks: Chunks): AsyncIterable<string | Uint8Array> {
  for await (const chunk of chunks) yield typeof chunk === "string" ? escapeControls(chunk) : chunk;
}

async function writeFile(path: string, chunks: Chunks, options: WriteOptions): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new EreError("usage", `${path} is a folder. Name a file to write.`);
  // A device or a named pipe, such as /dev/null, must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));

  const target = existing ? await realpath(path) : path;
  const mode = options.private ? 0o600 : existing && existing.mode | 0o200;
  await mkdir(dirname(target), { recursive: true });
  await using partial = await (options.exclusive ? claimOutput(target, path, mode) : lendPartialPath(target));
  // Made before the work starts, so that a folder which may not be written fails at once.
  await (await open(partial.path, "a", mode)).close();
  await pipeline(chunks, createWriteStream(partial.path, { flush: true }));
  await rename(partial.path, target);
}

export async function* jsonLines(values: AsyncIterable<unknown> | Iterable<unknown>): AsyncIterable<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
