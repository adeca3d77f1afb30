import { poolAwareness } from "./awareness.ts";
import type { GroupCounts } from "./breakdowns.ts";
import { KINDS } from "./count-mentions.ts";
import { mean, scoreCounts, sumCounts } from "./counts.ts";
import { pool } from "./pool.ts";
import type { Breakdown, ScoreReport } from "./report.ts";
import type { DocumentTally, TaskTally } from "./tally-document.ts";

type Summary = Pick<ScoreReport, "tasks" | "overall" | "mentions" | "by" | "awareness">;

export function summarize(
  tallies: readonly DocumentTally[],
  tasks: readonly string[],
  breakdowns: readonly Breakdown[],
): Summary {
  const byTask = tasks.map(
    (task) => [task, tallies.flatMap((tally) => tally.tasks.get(task) ?? [])] as const,
  );
  const scores = byTask.map(([task, parts]) => [task, pool(parts.map(({ counts }) => counts))] as const);
  const awareness = byTask.flatMap(([, parts]) => parts.flatMap((part) => part.awareness ?? []));
  const breakDown = (by: Breakdown) =>
    Object.fromEntries(
      byTask
        .map(([task, parts]) => [task, poolGroups(parts, by)] as const)
        .filter(([, groups]) => Object.keys(groups).length > 0),
    );
  return {
    tasks: Object.fromEntries(scores),
    overall: mean(scores.map(([, score]) => score.f1)),
    ...(tallies.some((tally) => !tally.mentionsGiven) && { mentions: poolMentions(tallies) }),
    ...(breakdowns.length > 0 && { by: Object.fromEntries(breakdowns.map((by) => [by, breakDown(by)])) }),
    ...(awareness.length > 0 && { awareness: poolAwareness(awareness) }),
  };
}

function poolGroups(parts: readonly TaskTally[], by: Breakdown) {
  const rows: GroupCounts[] = parts
    .flatMap((part) => part.groups.filter((row) => row.by === by))
    .sort((a, b) => a.rank - b.rank);
  const groups = [...new Set(rows.map((row) => row.group))];
  return Object.fromEntries(
    groups.map((group) => [group, pool(rows.filter((row) => row.group === group).map((row) => row.counts))]),
  );
}

function poolMentions(tallies: readonly DocumentTally[]) {
  return Object.fromEntries(
    KINDS.map((kind) => [kind, scoreCounts(sumCounts(tallies.map((t) => t.mentions[kind])))] as const).filter(
      ([, score]) => score.gold + score.predicted > 0,
    ),
  );
}
