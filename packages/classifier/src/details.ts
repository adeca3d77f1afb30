import { type EventDetails, softmax } from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import type { Placed } from "./features.ts";
import type { Group } from "./groups.ts";

/** The network's columns. The first two are of an event and a time, and the others of an event with itself. */
const COLUMN = { at: 0, onDay: 1, undated: 2, key: 3 } as const;
const COLUMNS = 4;
const LEAST_CONFIDENCE = 0.01;
/** In log-odds. The network leans to a text's first date even when an event's own sentence says "the next day". */
const FAR_TIME_PENALTY = 1;

/** The rows of a group's members that are times. An event chooses among "undated", and each one's time and day. */
export const timeRows = (placed: readonly Placed[], { members }: Group): number[] =>
  [...members.keys()].filter((row) => placed[members[row] as number]?.mention.kind === "time");

/** The choices of time and the salience of the events that a group answers for. */
export function readDetails(
  placed: readonly Placed[],
  group: Group,
  logits: Float32Array,
  known: ClassifierSettings["details"],
): EventDetails[] {
  const times = timeRows(placed, group);
  const mentionAt = (row: number) => (placed[group.members[row] as number] as Placed).mention;
  const logit = (one: number, other: number, column: number): number => {
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    return logits[((high * (high + 1)) / 2 + low) * COLUMNS + column] as number;
  };

  return group.members.flatMap((member, row) => {
    const { id, kind } = mentionAt(row);
    if (kind === "time" || member < group.from || member >= group.to) return [];
    const isBeside = (time: number): boolean =>
      placed[group.members[time] as number]?.sentence === placed[member]?.sentence;
    const penalty = times.some(isBeside) ? FAR_TIME_PENALTY : 0;
    const choices = times.flatMap((time) =>
      [COLUMN.at, COLUMN.onDay].map((column) => logit(row, time, column) - (isBeside(time) ? 0 : penalty)),
    );
    const [, ...confidences] = softmax(
      Float32Array.of(logit(row, row, COLUMN.undated), ...choices),
      0,
      1 + choices.length,
    );
    const likely = confidences.flatMap((confidence, at) =>
      confidence < LEAST_CONFIDENCE
        ? []
        : { time: mentionAt(times[at >> 1] as number).id, dayOnly: at % 2 === 1, confidence },
    );
    return {
      mention: id,
      ...(known.includes("when") && { times: likely }),
      ...(known.includes("key") && { salience: 1 / (1 + Math.exp(-logit(row, row, COLUMN.key))) }),
    };
  });
}
