import { existsSync } from "node:fs";
import { join } from "node:path";
import { EreError } from "@erekit/ere-types";

/** For a folder that erekit did not make: throws if it holds one of the files that are about to be written. */
export function refuseStrangers(folder: string, names: readonly string[]): void {
  const found = names.find((name) => existsSync(join(folder, name)));
  if (found === undefined) return;
  throw new EreError(
    "usage",
    `${join(folder, found)} was not written by this command, and would be lost. Name another output.`,
  );
}
