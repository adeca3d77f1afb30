import {
  type Calibration,
  confidenceOf,
  hasDirectLinks,
  type Relation,
  type Reporter,
  type Scheme,
  type Task,
} from "@erekit/ere-types";
import { DEFAULT_THRESHOLD, LEAST_CONFIDENCE, toConfidence } from "@erekit/extract";
import { type CountedScore, scoreCounts } from "@erekit/scoring";
import type { Extractor } from "erekit";
import { type PairTruth, pairTruth } from "../pair-truth.ts";
import type { Labelled } from "../read-labelled.ts";
import { fitCalibration, type Outcome } from "./fit-calibration.ts";

export interface TaskFit {
  readonly calibration: Calibration;
  readonly threshold: number;
  /** Over pairs, before repair, on the documents that it was fitted to, and so a little high. */
  readonly score: CountedScore;
}

export interface CalibrateOptions {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  readonly reporter: Reporter;
}

const GRID = Array.from({ length: 95 }, (_, step) => Number((LEAST_CONFIDENCE + step / 100).toFixed(2)));
/** Thresholds within this factor of one another are judged together. */
const NEIGHBOURHOOD = 1.25;

/** Fits each task's calibration and threshold to dev documents, which the model reads once. */
export async function calibrate(
  extractor: Pick<Extractor, "link">,
  dev: readonly Labelled[],
  { scheme, tasks, reporter }: CalibrateOptions,
): Promise<Record<string, TaskFit>> {
  const tallies = tasks.map((task) => ({ task, gold: 0, outcomes: [] as Outcome[] }));
  for (const [index, labelled] of dev.entries()) {
    reporter.progress(`fitting thresholds: document ${index + 1}/${dev.length}`);
    const labelledFor = tallies.flatMap((tally) => {
      const truth = pairTruth(labelled, scheme, tally.task);
      return truth ? [{ tally, truth }] : [];
    });
    if (labelledFor.length === 0) continue;
    const asked = labelledFor.map(({ tally }) => tally.task);
    const { pairs, problems } = await extractor.link(labelled.document, asked);
    for (const { message } of problems) reporter.note(`${labelled.document.id}: ${message}`);
    const { mentions } = labelled.document;
    const events = hasDirectLinks(mentions) ? mentions?.map(({ id }) => id) : undefined;
    for (const { tally, truth } of labelledFor) {
      tally.gold += truth.related;
      for (const outcome of judge(pairs, truth, tally.task, scheme, events)) tally.outcomes.push(outcome);
    }
  }
  return Object.fromEntries(tallies.map(({ task, gold, outcomes }) => [task.name, fitTask(outcomes, gold)]));
}

function* judge(
  pairs: readonly Relation[],
  truth: PairTruth,
  task: Task,
  scheme: Scheme,
  /** Its mentions, if the document's links are the direct ones. */
  events: readonly string[] | undefined,
): Iterable<Outcome> {
  const isDirect = events !== undefined;
  const leads = (from: string, to: string): boolean =>
    truth.between(from, to)?.some(({ source }) => source === from) ?? false;
  const counted = new Set<string>();
  const surestFirst = pairs.toSorted((a, b) => confidenceOf(b) - confidenceOf(a));
  for (const { source, label, target, confidence = 1 } of surestFirst) {
    const possible = task.labels.some(({ name }) => name === label) && truth.between(source, target);
    if (!possible) continue;
    const isSymmetric = task.clusters || scheme.rules.symmetric?.includes(label);
    // Said from both ends, or of several mentions of the same events, a relation is still one claim.
    const ends = [truth.ownerOf(source), truth.ownerOf(target)];
    const claim = JSON.stringify([isSymmetric ? ends.sort() : ends, isDirect || label]);
    if (counted.has(claim)) continue;
    counted.add(claim);
    // Of a direct link, a reader asks whether it holds, and the labels differ only in its strength.
    const isRight = possible.some(
      (edge) => (isDirect || edge.label === label) && (isSymmetric || edge.source === source),
    );
    // A reader also accepts a link that skips one step.
    const skips =
      !isRight && !isSymmetric && events?.some((step) => leads(source, step) && leads(step, target));
    yield { chance: confidence, isRight: isRight || Boolean(skips && possible.length === 0) };
  }
}

/** A small dev set gives a jagged curve whose highest point is luck, so take the best neighbourhood. */
export function fitTask(outcomes: readonly Outcome[], gold: number): TaskFit {
  const calibration = fitCalibration(outcomes);
  const confidences = outcomes.map(({ chance }) => toConfidence(chance, calibration));
  const scores = GRID.map((threshold) => {
    const kept = outcomes.filter((_, index) => (confidences[index] as number) >= threshold);
    const tp = kept.filter(({ isRight }) => isRight).length;
    return scoreCounts({ tp, predicted: kept.length, gold, found: Math.min(tp, gold) });
  });
  const smoothed = GRID.map((threshold) => {
    const near = scores.filter(
      (_, at) => Math.abs(Math.log((GRID[at] as number) / threshold)) <= Math.log(NEIGHBOURHOOD),
    );
    return near.reduce((sum, { f1 }) => sum + f1, 0) / near.length;
  });
  const top = Math.max(...smoothed);
  const best = top > 0 ? smoothed.lastIndexOf(top) : GRID.indexOf(DEFAULT_THRESHOLD);
  return { calibration, threshold: GRID[best] as number, score: scores[best] as CountedScore };
}
