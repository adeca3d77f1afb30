import { mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import { silentReporter } from "@erekit/ere-types";
import { stringify } from "yaml";
import { readExperiment } from "../../packages/experiments/src/run/file/read-experiment.ts";
import { planExperiment } from "../../packages/experiments/src/run/plan/plan-experiment.ts";
import { selectRuns } from "../../packages/experiments/src/run/plan/select-runs.ts";
import { openWorkspace } from "../../packages/experiments/src/run/workspace/workspace.ts";
import { fire, marked, storm, strike } from "./documents.ts";
import { scratchFolder } from "./ere.ts";

export const SMOLLM = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

export const quake = marked(
  "quake",
  "An [earthquake] [cracked] the dam, so officials [evacuated] the town. A band [played].",
  "earthquake CAUSE cracked, cracked CAUSE evacuated, earthquake CAUSE evacuated",
);
export const frost = marked(
  "frost",
  "A [frost] [killed] the vines, and prices [rose].",
  "frost CAUSE killed",
);

const root = scratchFolder();

/** A folder with train, dev and test files, in which to write and plan experiments. */
export function experimentFolder() {
  const own = basename(mkdtempSync(root.path("experiment-")));
  const scratch = {
    path: (name: string) => root.path(own, name),
    write: (name: string, content: string | readonly unknown[]) => root.write(join(own, name), content),
  };
  const output = scratch.path("runs");
  const data = { train: "train.jsonl", dev: "dev.jsonl", test: "test.jsonl" };
  scratch.write(data.train, [storm, fire]);
  scratch.write(data.dev, [strike]);
  scratch.write(data.test, [quake, frost]);
  const file = (experiment: object, name = "experiment") =>
    scratch.write(`${name}.yaml`, stringify({ data, ...experiment }));

  /** Each arm's stages, none of which is made. */
  async function plan(written: object) {
    const experiment = await readExperiment(file(written));
    const workspace = await openWorkspace(output, false, silentReporter);
    const runs = await planExperiment(experiment, selectRuns(experiment, {}), { workspace });
    return Object.fromEntries(runs.map(({ arm, plan, failure }) => [arm, { ...plan, failure }]));
  }
  return { ...scratch, output, data, file, plan };
}

/** A reporter that keeps its notes. */
export function recorder() {
  const notes: string[] = [];
  return { notes, note: (message: string) => void notes.push(message), progress() {} };
}
