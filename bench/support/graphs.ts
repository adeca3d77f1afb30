import { createRandom } from "@erekit/partition";
import type { Edge, ScoredEdge } from "@erekit/transitivity";
import { range } from "../harness/index.ts";

export const edge = (from: number, label: string, to: number): Edge => ({
  source: `e${from}`,
  label,
  target: `e${to}`,
});

export const path = (size: number, label = "BEFORE"): Edge[] =>
  range(size - 1).map((from) => edge(from, label, from + 1));

/** As a model would leave a text: four scored edges from each event to others nearby, some turned round. */
export function extracted(size: number, wrong: number): ScoredEdge[] {
  const random = createRandom("extracted");
  const labels = ["BEFORE", "BEFORE", "BEFORE", "BEFORE", "CAUSE", "PRECONDITION"];
  const rare = ["CONTAINS", "OVERLAP", "SIMULTANEOUS", "SUBEVENT"];
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)] as string;
  return range(4 * size).flatMap((index) => {
    const from = index >> 2;
    const to = from + 1 + Math.floor(random() * (random() < 0.002 ? size : 12));
    const label = pick(random() < wrong ? rare : labels);
    const stated = random() < wrong ? edge(to, label, from) : edge(from, label, to);
    return to < size ? [{ ...stated, confidence: random() }] : [];
  });
}
