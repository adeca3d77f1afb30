import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const ERE = join(ROOT, "packages/cli/bin/ere.js");

/** A path inside the folder of real corpora. */
export const dataPath = (...parts: string[]): string =>
  resolve(ROOT, process.env.ERE_DATA ?? "../shared/data", ...parts);
