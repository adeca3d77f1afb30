import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { train } from "@erekit/experiments";
import { runJob } from "@erekit/runner-llamafactory";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "./support/ere.ts";

// What macOS and Windows do differently, as far as Linux can show it.

const scratch = scratchFolder();

test("training does not replace the model that it starts from, under another name of its folder", async () => {
  const base = scratch.path("base");
  cpSync(join(ROOT, "packages/erekit/models/builtin"), base, { recursive: true });
  symlinkSync(base, scratch.path("link"), "junction");
  const incidents = join(ROOT, "examples/incidents");
  await expect(
    train([join(incidents, "train.jsonl")], {
      base,
      scheme: join(incidents, "scheme.yaml"),
      output: scratch.path("link"),
    }),
  ).rejects.toThrow("is the model that training starts from");
});

test("a whole checkpoint with Windows line ends is resumed, and half of one is dropped", async () => {
  const output = scratch.path("run");
  const states = { "checkpoint-2": '{\r\n  "global_step": 2\r\n}\r\n', "checkpoint-4": '{\r\n  "glo' };
  for (const [name, state] of Object.entries(states)) {
    mkdirSync(join(output, name), { recursive: true });
    scratch.write(join("run", name, "trainer_state.json"), state);
  }
  const notes = [];
  const reporter = { note: (line) => notes.push(line), progress() {} };
  // The checkpoints are sorted out before the trainer starts, so any program will do for it.
  const job = { folder: scratch.path(), output, extras: [], command: ["--version"] };

  await expect(runJob(job, { python: process.execPath, reporter })).rejects.toThrow("without an adapter");
  expect(notes).toEqual(["Resuming from step 2."]);
  expect(Object.keys(states).filter((name) => existsSync(join(output, name)))).toEqual(["checkpoint-2"]);
});
