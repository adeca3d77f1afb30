import { existsSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * The first path holds from `src` and from `dist` alike, so this file stays at the top of `src`. A bundle that has no
 * models there takes those of the installed package.
 */
export function shippedFolder(name: string): string {
  const beside = join(dirname(fileURLToPath(import.meta.url)), "..", "models", name);
  if (existsSync(beside)) return beside;
  try {
    return join(dirname(findPackageJSON("erekit", import.meta.url) as string), "models", name);
  } catch {
    return beside;
  }
}
