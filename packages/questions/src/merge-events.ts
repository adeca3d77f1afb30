import { agglomerate, sample } from "./agglomerate.ts";
import { mustDiffer, participantsDiffer } from "./must-differ.ts";
import type { ReportedEvent } from "./reported-event.ts";
import { type Candidates, probabilityOf } from "./same-event.ts";

/** Chosen on ECB+'s development topics. */
const LEAST_PROBABILITY = 0.3;

/** Groups the reports of each event. */
export function mergeEvents({ events, pairs, featuresOf }: Candidates): ReportedEvent[][] {
  return agglomerate(events, pairs, {
    threshold: LEAST_PROBABILITY,
    similarity: (a, b) => (participantsDiffer(a, b) ? 0 : probabilityOf(featuresOf(a, b))),
    canMerge: (some, others) => !sample(some).some((a) => others.some((b) => mustDiffer(a, b))),
  });
}
