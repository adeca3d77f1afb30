import { EreError, type Task } from "@erekit/ere-types";
import { someIds } from "./find-predictions.ts";
import type { Incomplete } from "./report.ts";
import type { DocumentTally } from "./tally-document.ts";

interface Coverage {
  readonly scored: readonly string[];
  readonly notScored: Readonly<Record<string, string>>;
}

/** A task is scored if gold annotates it and the prediction attempted it. One asked for by name must be. */
export function coverage(
  tallies: readonly DocumentTally[],
  tasks: readonly Task[],
  named: boolean,
): Coverage {
  const scored: string[] = [];
  const notScored: Record<string, string> = {};
  for (const { name } of tasks) {
    const annotated = tallies.some((tally) => tally.tasks.has(name));
    const attempted = tallies.some((tally) => tally.attempted.includes(name));
    if (annotated && attempted) scored.push(name);
    else if (annotated) notScored[name] = "the prediction did not attempt it";
    else if (attempted || named) notScored[name] = "gold does not annotate it";
  }
  const reasons = Object.entries(notScored).map(([task, reason]) => `${task}: ${reason}`);
  if (scored.length === 0 || (named && reasons.length > 0)) {
    const why = reasons.join("; ") || `${tasks.map(({ name }) => name).join(", ")}: neither side has it`;
    throw new EreError("input", `Cannot score ${why}. Extract and score tasks that gold annotates.`);
  }
  return { scored, notScored };
}

/** The documents on which work failed, or a scored task was not attempted. */
export function findIncomplete(tallies: readonly DocumentTally[], scored: readonly string[]): Incomplete[] {
  return tallies.flatMap(({ id, tasks, attempted, failures }) => {
    const skipped = scored.filter((task) => tasks.has(task) && !attempted.includes(task));
    const more = failures.length > 1 ? ` (and ${failures.length - 1} more failures)` : "";
    const reasons = [
      ...failures.slice(0, 1).map((message) => message + more),
      ...(skipped.length > 0 ? [`It did not attempt ${skipped.join(", ")}.`] : []),
    ];
    return reasons.length > 0 ? [{ document: id, reason: reasons.join(" ") }] : [];
  });
}

export function refuseIncomplete(incomplete: readonly Incomplete[]): void {
  if (!incomplete[0]) return;
  throw new EreError(
    "input",
    `The prediction is incomplete for ${someIds(incomplete.map(({ document }) => document))}: ` +
      `${incomplete[0].reason} Extract those again, or set allowIncomplete to score the gaps as misses.`,
  );
}
