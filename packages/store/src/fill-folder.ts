import { mkdir, readdir, rename } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { EreError } from "@erekit/ere-types";
import { withPartialPath } from "./partial-files.ts";
import { explainNoRoom } from "./write-output.ts";

/**
 * Makes a new folder, or fills an empty one, with what `fill` writes in the folder that it is given. No file appears
 * until all are whole. Nothing is ever replaced or added to: people correct and rate in these folders, and a server
 * loads all that it finds in one.
 */
export async function fillFolder(path: string, fill: (partial: string) => Promise<void>): Promise<void> {
  const exists = await requireEmpty(path);
  const target = resolve(path);
  // A folder that is there may be a mount or the shell's own, or have been given rights, so it stays.
  await withPartialPath(exists ? join(target, basename(target)) : target, async (partial) => {
    await mkdir(partial, { recursive: true });
    await fill(partial);
    if (!exists) return rename(partial, target);
    await requireEmpty(path);
    for (const name of await readdir(partial)) await rename(join(partial, name), join(target, name));
  }).catch((cause) => explainNoRoom(path, cause));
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
    `${path} is not empty, and its files, such as ${found}, may hold someone's work. Name a new folder, or remove that one.`,
  );
}
