import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../../test/support/ere.ts";
import { fillFolder } from "./fill-folder.ts";

const scratch = scratchFolder();

/** Ends a process by this signal while it fills a folder, and gives what is left beside that. */
function interrupt(parent: string, signal: string): string[] {
  const script = `import { fillFolder } from "@erekit/store";
    await fillFolder(process.argv[1], () => new Promise((done) => {
      setTimeout(done, 30_000);
      process.kill(process.pid, "${signal}");
    }));`;
  const args = ["--input-type=module", "--eval", script, join(parent, "out")];
  expect(spawnSync(process.execPath, args, { cwd: ROOT }).signal).toBe(signal);
  return readdirSync(parent);
}

test("Ctrl-C leaves nothing, and the next run clears what a kill left", async () => {
  const parent = scratch.path("stopped");
  expect(interrupt(parent, "SIGINT")).toEqual([]);
  expect(interrupt(parent, "SIGKILL")).toEqual([expect.stringMatching(/\.partial$/)]);
  await fillFolder(join(parent, "out"), (partial) => writeFile(join(partial, "a"), ""));
  expect(readdirSync(parent, { recursive: true })).toEqual(["out", join("out", "a")]);
});

test("an empty folder is filled, and a full one refused", async () => {
  const folder = scratch.path("there");
  mkdirSync(folder);
  const fill = () => fillFolder(folder, (partial) => writeFile(join(partial, "a"), ""));
  await fill();
  await expect(fill()).rejects.toThrow("is not empty");
  expect(readdirSync(folder)).toEqual(["a"]);
});
