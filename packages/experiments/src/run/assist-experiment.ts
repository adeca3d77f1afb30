import { EreError, silentReporter } from "@erekit/ere-types";
import { readExperiment } from "./file/read-experiment.ts";
import { forEachRun, planExperiment } from "./plan/plan-experiment.ts";
import { selectRuns } from "./plan/select-runs.ts";
import { DEFAULT_OUTPUT, type RunOptions } from "./run-experiment.ts";
import { openWorkspace } from "./workspace/workspace.ts";

/** A further node's share of the trainings that the first node runs, with the same file, options and output folder. */
export async function assistExperiment(
  file: string,
  nodeRank: number,
  options: Omit<RunOptions, "smoke"> = {},
): Promise<void> {
  const { output = DEFAULT_OUTPUT, reporter = silentReporter } = options;
  const experiment = await readExperiment(file);
  const workspace = await openWorkspace(output, false, reporter);
  const runs = await planExperiment(experiment, selectRuns(experiment, options), { workspace });
  await forEachRun(runs, reporter, async (_, { trainings }) => {
    for (const {
      stage,
      teaching,
      options: { nodes = 1 },
      trainOn,
    } of trainings) {
      if (nodeRank >= nodes || stage.isFinished()) continue;
      await teaching?.ensure();
      await workspace.once(["assist", stage.name], () => trainOn(nodeRank));
    }
  });
  const failed = runs.find(({ failure }) => failure);
  if (failed) throw new EreError("failed", `${failed.label}: ${failed.failure}`);
}
