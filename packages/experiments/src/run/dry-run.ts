import { mkdtempDisposable, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { silentReporter } from "@erekit/ere-types";
import type { Arm } from "./file/arm-schema.ts";
import { readExperiment } from "./file/read-experiment.ts";
import { measureTraining, type TrainingSize } from "./plan/measure-training.ts";
import { forEachRun, listFailures, planExperiment } from "./plan/plan-experiment.ts";
import { selectRuns } from "./plan/select-runs.ts";
import { SMALL_DECODER } from "./plan/smoke-arm.ts";
import { type DryRun, type DryRunRow, formatDryRun } from "./results/format-dry-run.ts";
import { DEFAULT_OUTPUT, type Outcome, type RunOptions } from "./run-experiment.ts";
import { identifyIfAtHand, isServed } from "./stages/identify.ts";
import { openWorkspace, type Workspace } from "./workspace/workspace.ts";

export interface DryRunOptions extends Omit<RunOptions, "smoke"> {
  /** A folder in which to leave each language model's LLaMA-Factory job. */
  readonly jobs?: string | undefined;
}

/** Counts each training's examples, tokens and steps. It trains nothing, and asks no model or server. */
export async function dryRunExperiment(file: string, options: DryRunOptions = {}): Promise<Outcome<DryRun>> {
  const { output = DEFAULT_OUTPUT, reporter = silentReporter } = options;
  const experiment = await readExperiment(file);
  const selected = selectRuns(experiment, options);
  await using scratch = await mkdtempDisposable(join(tmpdir(), "erekit-dry-run-"));
  // Stages are looked for where a real run has them, but the copies of the data go with the scratch folder.
  const workspace = { ...(await openWorkspace(output, false, reporter)), folder: scratch.path };
  const runs = await planExperiment(experiment, selected, {
    workspace,
    mayStandIn: true,
    adapt: (arm) => withModelsAtHand(arm, workspace),
  });

  const rows: DryRunRow[] = [];
  const firstUse = new Map<string, string>();
  await forEachRun(runs, silentReporter, async ({ data, arm, fold, seed, label }, { trainings }) => {
    const given = experiment.arms.get(arm) as Arm;
    const place = {
      data: data.name,
      arm,
      fold: fold.name,
      seed,
      testDocuments: fold.split.test.documents,
    };
    const isAtHand =
      given.base !== undefined && (await identifyIfAtHand(given.base, workspace)) !== undefined;
    for (const training of trainings) {
      const { stage, isDecoder, teaching } = training;
      const lacksBase = isDecoder && !isAtHand;
      // Arms whose bases have one stand-in would still train apart.
      const key = `${stage.name} ${lacksBase ? given.base : ""}`;
      reporter.progress(`counting ${label}`);
      const size = await workspace.once<TrainingSize>(["size", stage.name], async () => {
        const folder = resolve(options.jobs ?? scratch.path, stage.name);
        const measured = await measureTraining(training, folder, workspace);
        if (options.jobs === undefined) await rm(folder, { recursive: true, force: true });
        return measured;
      });
      const reasons = [
        lacksBase && `${given.base} is not at hand, so tokens are counted with ${SMALL_DECODER}`,
        teaching && "the teacher's sentences are not written yet, so quotations are counted",
        !isDecoder && "a classifier's batches are drawn in training, so its steps are approximate",
        data.standIn &&
          `the data is missing, so ${basename(data.standIn)} is counted: the real figures are others`,
      ];
      rows.push({
        ...place,
        ...size,
        tasks: training.tasks,
        estimated: reasons.filter((reason) => typeof reason === "string"),
        sharedWith: firstUse.get(key),
        isFinished: !lacksBase && stage.isFinished(),
      });
      if (!firstUse.has(key)) firstUse.set(key, arm);
    }
    if (trainings.length === 0) rows.push(place);
  });

  const failures = listFailures(runs);
  const report = { title: experiment.title, rows, failures };
  return {
    report,
    markdown: formatDryRun(report),
    files: [],
    status: failures.length > 0 ? "partial" : "done",
  };
}

/** The arm, with a small model in place of each that cannot be had. */
async function withModelsAtHand<Given extends Arm>(arm: Given, workspace: Workspace): Promise<Given> {
  const key = arm.base === undefined ? "model" : "base";
  const isAtHand = isServed(arm) || (await identifyIfAtHand(arm[key] ?? "", workspace));
  return {
    ...arm,
    ...(!isAtHand && { [key]: SMALL_DECODER }),
    teacher: arm.teacher && (await withModelsAtHand(arm.teacher, workspace)),
  };
}
