import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
/** The built program, which `npm test` builds first. */
export const ERE = join(ROOT, "packages/cli/bin/ere.js");
/** Long enough for a first run to download a model and make the Python environment. */
export const SLOW = 15 * 60_000;

export function runEre(args: readonly string[], options: SpawnSyncOptions = {}) {
  return spawnSync(process.execPath, [ERE, ...args], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
    ...options,
    encoding: "utf8",
  });
}

export const parseLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "erekit test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    path: (...names: string[]) => join(folder, ...names),
    write(name: string, content: string | readonly unknown[]) {
      const text =
        typeof content === "string" ? content : content.map((value) => `${JSON.stringify(value)}\n`).join("");
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },
  };
}
