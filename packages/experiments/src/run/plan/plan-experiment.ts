import { EreError, type Reporter } from "@erekit/ere-types";
import { type Fold, type LoadedData, type LoadOptions, loadData } from "../data/load-data.ts";
import { LeakError } from "../data/load-split.ts";
import type { Arm } from "../file/arm-schema.ts";
import type { Experiment } from "../file/experiment.ts";
import { planRun, type RunPlan } from "./plan-run.ts";
import type { Selected } from "./select-runs.ts";

/** One arm, on one fold, with one seed. */
export interface Run {
  readonly data: LoadedData;
  readonly arm: string;
  readonly fold: Fold;
  readonly seed: number;
  /** For messages. */
  readonly label: string;
  /** Absent if planning failed. */
  readonly plan?: RunPlan;
  failure?: string;
}

export interface PlanOptions extends LoadOptions {
  /** What is run in place of each arm. */
  readonly adapt?: ((arm: Arm) => Promise<Arm>) | undefined;
}

/** Reads all the data and checks every run, before any is started. A leak stops all of them, and another fault its own. */
export async function planExperiment(
  experiment: Experiment,
  selected: Selected,
  options: PlanOptions,
): Promise<Run[]> {
  const { workspace, adapt = async (arm: Arm) => arm } = options;
  const armNamed = (name: string): Promise<Arm> => adapt(experiment.arms.get(name) as Arm);
  const runs: Run[] = [];
  const faults: unknown[] = [];
  for (const { data: given, folds } of selected.data) {
    const data = await loadData(given, folds, options);
    for (const arm of selected.arms) {
      for (const fold of data.folds) {
        for (const seed of selected.seeds) {
          const label = [arm, given.name, fold.name && `fold ${fold.name}`, `seed ${seed}`]
            .filter(Boolean)
            .join(", ");
          const run = { data, arm, fold, seed, label };
          workspace.reporter.progress(`checking ${label}`);
          try {
            runs.push({
              ...run,
              plan: await planRun(arm, armNamed, { split: fold.split, scheme: data.scheme, seed, workspace }),
            });
          } catch (error) {
            if (error instanceof LeakError) throw error;
            faults.push(error);
            runs.push({ ...run, failure: describeFailure(error) });
          }
        }
      }
    }
  }

  const lines = listFailures(runs);
  const [first] = faults;
  if (faults.length === runs.length)
    throw new EreError(first instanceof EreError ? first.kind : "failed", lines.join("\n"));
  for (const line of lines) workspace.reporter.note(`This arm cannot run. ${line}`);
  return runs;
}

/** An arm's folds and seeds mostly fail alike, and then get one line. */
export function listFailures(runs: readonly Run[]): string[] {
  return [...new Set(runs.flatMap(({ arm, failure }) => (failure ? [`${arm}: ${failure}`] : [])))];
}

/** An error that is not ours may come from a user's method, whose stack says where. */
export function describeFailure(error: unknown): string {
  const isPlain = error instanceof EreError || (error as NodeJS.ErrnoException | undefined)?.syscall;
  return error instanceof Error ? ((isPlain ? undefined : error.stack) ?? error.message) : String(error);
}

/** Does each sound run's work in turn. One that fails records why, and the rest go on. */
export async function forEachRun(
  runs: readonly Run[],
  reporter: Reporter,
  work: (run: Run, plan: RunPlan) => Promise<void>,
): Promise<void> {
  for (const [index, run] of runs.entries()) {
    if (!run.plan) continue;
    reporter.note(`[${index + 1}/${runs.length}] ${run.label}`);
    await work(run, run.plan).catch((error) => {
      run.failure = describeFailure(error);
      reporter.note(`${run.label} failed: ${run.failure}`);
    });
  }
}
