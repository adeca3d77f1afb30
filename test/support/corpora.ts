import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe } from "vitest";

const root = resolve(import.meta.dirname, "../..", process.env.ERE_DATA ?? "../shared/data");
const present = existsSync(root);
if (!present && process.env.CI && process.env.ERE_DATA !== "none")
  throw new Error(`No corpora at ${root}. Set ERE_DATA to their folder, or to "none" to skip their tests.`);

/** A path inside the folder of real corpora. */
export const dataPath = (...parts: string[]): string => resolve(root, ...parts);

/** A suite that reads real corpora. Read them inside tests or hooks: a skipped suite's body still runs. */
export const describeWithData = describe.skipIf(!present);
