import type { EventDocument, Task } from "@erekit/ere-types";
import type { Claim, Comparison, Context } from "./compare-relations.ts";
import type { Counts } from "./counts.ts";
import { readingsOf } from "./label-readings.ts";
import type { TaskCounts } from "./pool.ts";
import type { Breakdown } from "./report.ts";
import { requireSentences } from "./require-sentences.ts";

/** One document's share of one row of a breakdown. Rows are listed by `rank`. */
export interface GroupCounts {
  readonly by: Breakdown;
  readonly group: string;
  readonly rank: number;
  readonly counts: TaskCounts;
}

/** Each group's name and its largest size. */
const SIZES = {
  // Multiples of LLMERE's partition size.
  events: [
    ["up to 30", 30],
    ["31 to 60", 60],
    ["over 60", Infinity],
  ],
  // PSACI, section 4.5.2.
  sentences: [
    ["under 10", 9],
    ["10 to 20", 20],
    ["over 20", Infinity],
  ],
} as const;

/** A whole document falls in one group, by the size of its gold. */
export function groupDocument(by: Breakdown, counts: TaskCounts, gold: EventDocument): GroupCounts[] {
  if (by !== "events" && by !== "sentences") return [];
  const size =
    by === "events"
      ? (gold.mentions ?? []).filter(({ kind }) => kind === "event").length
      : requireSentences(gold, "a breakdown by sentences").length;
  return SIZES[by]
    .map(([group], rank) => ({ by, group, rank, counts }))
    .filter(({ rank }) => rank === SIZES[by].findIndex(([, largest]) => size <= largest));
}

/** Each relation falls in one group. */
export function groupRelations(by: Breakdown, all: Comparison, task: Task, context: Context): GroupCounts[] {
  const split = (groups: readonly string[], groupOf: (claim: Claim) => string): GroupCounts[] =>
    groups.map((group, rank) => ({ by, group, rank, counts: countWhere(all, (c) => groupOf(c) === group) }));

  if (by === "label") {
    const readings = [...readingsOf(task, context).values()].filter((reading) => !reading.negative);
    return split([...new Set(readings.map(({ label }) => label))], (claim) => claim.label);
  }
  if (by === "distance") {
    requireSentences(context.gold, "a breakdown by distance");
    return split(["within", "across"], (c) =>
      c.source.sentence === c.target.sentence ? "within" : "across",
    );
  }
  return [];
}

function countWhere({ hits, predicted, gold }: Comparison, test: (claim: Claim) => boolean): Counts {
  const count = (claims: readonly Claim[]) => claims.reduce((total, claim) => total + Number(test(claim)), 0);
  return { tp: count(hits), predicted: count(predicted), gold: count(gold) };
}
