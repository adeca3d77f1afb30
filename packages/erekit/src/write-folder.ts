import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { EreError, type FilePiece } from "@erekit/ere-types";

/**
 * Writes a new folder, or fills an empty one. No file appears until all are whole.
 * Nothing is ever replaced, since people correct and rate in these folders.
 */
export async function writeFolder(
  path: string,
  pieces: AsyncIterable<FilePiece> | Iterable<FilePiece>,
): Promise<void> {
  const exists = await requireEmpty(path);
  const target = resolve(path);
  // A folder that is there may be a mount or the shell's own, or have been given rights, so it stays.
  const partial = join(exists ? target : dirname(target), `.${basename(target)}.${randomUUID()}.partial`);
  await mkdir(partial, { recursive: true });
  try {
    // Pieces are small and many, and waiting for each would take several times as long.
    for await (const { file, text } of pieces) appendFileSync(join(partial, file), text);
    if (!exists) return await rename(partial, target);
    await requireEmpty(path);
    for (const name of await readdir(partial)) await rename(join(partial, name), join(target, name));
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** Whether the folder exists. Hidden files, such as Finder's, do not count. */
async function requireEmpty(path: string): Promise<boolean> {
  const names = await readdir(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return undefined;
    throw error.code === "ENOTDIR" ? new EreError("usage", `${path} is a file. Name a new folder.`) : error;
  });
  const found = names?.find((name) => !name.startsWith("."));
  if (found === undefined) return names !== undefined;
  throw new EreError(
    "usage",
    `${path} already holds files, such as ${found}, and they may hold someone's work. Name a new folder, or remove that one.`,
  );
}
