import { type ScoreOptions, type ScoreReport, score } from "@erekit/scoring";
import { describeFailure, type Run } from "../plan/plan-experiment.ts";
import { readMeasures } from "../stages/prediction-stage.ts";
import { predictionFiles, readGold, readPredicted, withoutSeed } from "./read-runs.ts";
import { type ArmResult, OVERALL, type RunResult, type Spread } from "./results.ts";

/** A document is resampled with all its seeds, or more seeds would pass for more documents. */
const scoreRuns = (runs: readonly Run[], options: ScoreOptions = {}): Promise<ScoreReport> =>
  score(readPredicted(runs), readGold(runs), {
    ...runs[0]?.data.scoring,
    allowIncomplete: true,
    resampleBy: withoutSeed,
    ...options,
  });

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const sumIfKnown = (values: readonly (number | undefined)[]): number | undefined =>
  values.includes(undefined) ? undefined : sum(values as number[]);

/** One arm's runs on one data. */
export async function scoreArm(name: string, runs: readonly Run[]): Promise<ArmResult> {
  const results: RunResult[] = [];
  for (const run of runs) results.push(await scoreRun(run));
  const failure = results.find((result) => result.failure)?.failure;
  // A figure over the other folds would not be comparable.
  if (failure) return { name, failure, runs: results };

  const pooled = await scoreRuns(runs, { intervals: true });
  const spreads = Object.keys(pooled.tasks).map((task) => [
    task,
    spreadOf(results.flatMap(({ tasks }) => tasks?.[task]?.f1 ?? [])),
  ]);
  const seconds = sumIfKnown(results.map((result) => result.seconds));
  return {
    name,
    pooled,
    mean: { ...Object.fromEntries(spreads), [OVERALL]: spreadOf(results.map(({ overall = 0 }) => overall)) },
    shortlistRecall: poolShortlists(results),
    secondsADocument: seconds && seconds / pooled.documents,
    runs: results,
  };
}

async function scoreRun(run: Run): Promise<RunResult> {
  const place = { fold: run.fold.name, seed: run.seed };
  if (run.failure || !run.plan) return { ...place, failure: run.failure };
  try {
    const { tasks, overall } = await scoreRuns([run], { by: [], awareness: false });
    const measures = await Promise.all(run.plan.predictions.map(readMeasures));
    return {
      ...place,
      tasks,
      overall,
      predictions: predictionFiles(run),
      training: measures.flatMap(({ training }) => training ?? []),
      shortlisted: Object.assign({}, ...measures.map(({ shortlisted }) => shortlisted)),
      seconds: sumIfKnown(measures.map(({ seconds }) => seconds)),
    };
  } catch (error) {
    return { ...place, failure: describeFailure(error) };
  }
}

function poolShortlists(results: readonly RunResult[]): ArmResult["shortlistRecall"] {
  const counts = results.flatMap(({ shortlisted = {} }) => Object.entries(shortlisted));
  const total = (task: string, key: "listed" | "gold"): number =>
    sum(counts.map(([name, count]) => (name === task ? count[key] : 0)));
  const recalls = counts.map(([task]) => [task, total(task, "listed") / total(task, "gold")]);
  return recalls.length > 0 ? Object.fromEntries(recalls) : undefined;
}

function spreadOf(values: readonly number[]): Spread {
  const mean = sum(values) / values.length;
  if (values.length < 2) return { mean };
  return {
    mean,
    deviation: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1)),
  };
}

export interface Scored {
  readonly runs: readonly Run[];
  readonly result: ArmResult;
}

/** A paired test on the tasks that both arms have, and on their mean if that is all of them. */
export async function compareArms(ours: Scored, baseline: Scored): Promise<ArmResult["against"]> {
  const tasksOf = ({ result }: Scored): string[] => Object.keys(result.pooled?.tasks ?? {});
  const tasks = tasksOf(ours).filter((task) => tasksOf(baseline).includes(task));
  if (tasks.length === 0) return undefined;
  const { against } = await scoreRuns(ours.runs, {
    tasks,
    by: [],
    awareness: false,
    against: readPredicted(baseline.runs),
  });
  const areAll = [ours, baseline].every((arm) => tasksOf(arm).length === tasks.length);
  return against && { ...against.tasks, ...(areAll && { [OVERALL]: against.overall }) };
}
