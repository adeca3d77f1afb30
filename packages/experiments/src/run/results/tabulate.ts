import type { ScoreReport } from "@erekit/scoring";
import type { LoadedData } from "../data/load-data.ts";
import type { Data } from "../file/data-schema.ts";
import type { Run } from "../plan/plan-experiment.ts";
import { type ArmResult, OVERALL, type Table } from "./results.ts";
import { compareArms, type Scored, scoreArm } from "./score-arm.ts";

type Paper = NonNullable<Data["paper"]>;

/** Scores every arm on one data. */
export async function tabulate(
  data: LoadedData,
  runs: readonly Run[],
  baselineName: string | undefined,
): Promise<Table> {
  const scored: Scored[] = [];
  for (const name of new Set(runs.map(({ arm }) => arm))) {
    const own = runs.filter(({ arm }) => arm === name);
    scored.push({ runs: own, result: await scoreArm(name, own) });
  }
  const baseline = scored.find(({ result }) => result.name === baselineName && result.pooled);
  const documents = data.folds.reduce((total, { split }) => total + split.test.documents, 0);
  const report = scored.find(({ result }) => result.pooled)?.result.pooled;
  const { paper } = data.data;
  const mismatch = paper && report && findMismatch(paper, { ...report, documents }, data.data);
  const shown = mismatch ? undefined : paper;

  const arms: ArmResult[] = [];
  for (const arm of scored) {
    const against = baseline && arm !== baseline ? await compareArms(arm, baseline) : undefined;
    arms.push({ ...arm.result, against, paper: shown && figuresFor(arm.result, shown) });
  }
  const removed = data.folds.reduce((total, { split }) => total + split.removed, 0);
  const notes = [
    mismatch && `The figures of ${paper?.source} are not shown: ${mismatch}.`,
    baselineName &&
      !baseline &&
      `The baseline, ${baselineName}, has no result here, so no difference is tested.`,
    removed > 0 && `${removed} documents were left out of train or dev, since a later part has their text.`,
  ];
  return {
    data: data.name,
    split: data.scoring.split,
    scheme: data.scoring.scheme.name,
    documents,
    seeds: [...new Set(runs.map(({ seed }) => seed))],
    baseline: baseline?.result.name,
    paper: shown?.source,
    standIn: data.standIn,
    notes: notes.filter((note) => typeof note === "string"),
    arms,
  };
}

function findMismatch(paper: Paper, ours: ScoreReport, { score }: Data): string | undefined {
  if (score?.undirected) return "direction is ignored here";
  const key = (["protocol", "split", "documents"] as const).find((one) => paper[one] !== ours[one]);
  return key && `they are for ${key} ${paper[key]}, and these for ${ours[key]}`;
}

/** The paper's mean of its tasks goes only beside a mean of the same tasks. */
function figuresFor({ name, pooled }: ArmResult, paper: Paper): ArmResult["paper"] {
  const published = Object.entries(paper.f1[name] ?? {});
  const ours = Object.keys(pooled?.tasks ?? {});
  const theirs = published.map(([task]) => task).filter((task) => task !== OVERALL);
  const areSame = ours.length === theirs.length && theirs.every((task) => ours.includes(task));
  const kept = published.filter(([task]) => (task === OVERALL ? areSame : ours.includes(task)));
  return kept.length > 0
    ? Object.fromEntries(kept.map(([task, f1]) => [task, Number((f1 / 100).toPrecision(10))]))
    : undefined;
}
