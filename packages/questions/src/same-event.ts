import { agglomerate } from "./agglomerate.ts";
import { logitOf } from "./logit-of.ts";
import { mustDiffer } from "./must-differ.ts";
import type { QuestionOptions, Report } from "./read-collection.ts";
import { type ReportedEvent, reportedEvents } from "./reported-event.ts";
import { dot, encodeAll } from "./sentence-encoder.ts";
import { overlap } from "./terms.ts";

/** Triggers further apart than this are hardly ever one event, and their phrases need not be encoded. */
const LEAST_TRIGGER_COSINE = 0.5;
/** News repeats one event's trigger in any context, but "the disk failed" is not "the login failed". */
const LEAST_PHRASE_COSINE = 0.35;

/** How much the reports of one story overlap, on average. */
const STORY_OVERLAP = 0.18;

/** A logistic regression, which `bench/questions/fit-weights.ts` fits on ECB+'s training topics. */
const WEIGHTS = { bias: -8.5, trigger: 6.95, phrase: 2.5, reportWords: 1.2, sameStory: 1.7 };

export type PairFeatures = Record<keyof typeof WEIGHTS, number>;

export interface Candidates {
  readonly events: readonly ReportedEvent[];
  /** The pairs that may be one event. */
  readonly pairs: readonly (readonly [ReportedEvent, ReportedEvent])[];
  /** Of any two events that are in some pair. */
  featuresOf(a: ReportedEvent, b: ReportedEvent): PairFeatures;
}

export const probabilityOf = (features: PairFeatures): number =>
  1 / (1 + Math.exp(-logitOf(WEIGHTS, features)));

/** Looks for like events in the related reports, and within those that have no links. */
export async function findCandidates(
  reports: readonly Report[],
  related: readonly (readonly [Report, Report])[],
  { encoder }: Pick<QuestionOptions, "encoder">,
): Promise<Candidates> {
  const eventsOf = new Map(reports.map((report) => [report, reportedEvents(report)]));
  const compared = [
    ...related,
    ...reports.filter(({ isLinked }) => !isLinked).map((one) => [one, one] as const),
  ];
  const triggerOf = ({ event }: Pick<ReportedEvent, "event">): string => event.trigger.toLowerCase();
  const triggerVector = await encodeAll(
    encoder,
    [...new Set(compared.flat())].flatMap(({ events }) => events.map((event) => triggerOf({ event }))),
  );

  const pairs: [ReportedEvent, ReportedEvent][] = [];
  for (const [one, other] of compared) {
    const others = (eventsOf.get(other) ?? []).map((b) => ({ b, vector: triggerVector(triggerOf(b)) }));
    for (const [at, a] of (eventsOf.get(one) ?? []).entries()) {
      const own = triggerVector(triggerOf(a));
      for (const { b, vector } of one === other ? others.slice(0, at) : others)
        if (dot(own, vector) >= LEAST_TRIGGER_COSINE && !mustDiffer(a, b)) pairs.push([a, b]);
    }
  }

  const phraseVector = await encodeAll(
    encoder,
    pairs.flat().map(({ event }) => event.named.phrase),
  );
  const phraseCosine = (a: ReportedEvent, b: ReportedEvent): number =>
    dot(phraseVector(a.event.named.phrase), phraseVector(b.event.named.phrase));
  const overlaps = new Map<Report, Map<Report, number>>();
  const overlapOf = (a: Report, b: Report): number =>
    overlaps.getOrInsertComputed(a, () => new Map()).getOrInsertComputed(b, () => overlap(a.terms, b.terms));
  const stories = agglomerate(reports, related, { similarity: overlapOf, threshold: STORY_OVERLAP });
  const storyOf = new Map(stories.flatMap((story) => story.map((report) => [report, story])));
  return {
    events: [...eventsOf.values()].flat(),
    pairs: pairs.filter(([a, b]) => phraseCosine(a, b) >= LEAST_PHRASE_COSINE),
    featuresOf: (a, b) => ({
      bias: 1,
      trigger: dot(triggerVector(triggerOf(a)), triggerVector(triggerOf(b))),
      phrase: phraseCosine(a, b),
      reportWords: a.report === b.report ? 0 : overlapOf(a.report, b.report),
      sameStory: Number(storyOf.get(a.report) === storyOf.get(b.report)),
    }),
  };
}
