import { existsSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { type Chunks, writeOutput } from "./write-output.ts";

/** A path in the user's cache, or under `ERE_CACHE`. Everything there can be made again. */
export function cachePath(...parts: readonly string[]): string {
  return resolve(process.env.ERE_CACHE || envPaths("erekit", { suffix: "" }).cache, ...parts);
}

/** Makes the file unless it is there. If making it fails or is killed, it is not there. */
export async function ensureFile(path: string, make: () => Chunks): Promise<string> {
  if (existsSync(path)) return path;
  await writeOutput(path, make()).catch((error) => {
    // Another job may have made and opened it meanwhile, and Windows replaces no open file.
    if (!existsSync(path)) throw error;
  });
  return path;
}
