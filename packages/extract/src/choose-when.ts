import type { TimeChoice } from "@erekit/ere-types";
import { whenOf } from "./dates/when-of.ts";

/** How likely a date must be to be given. */
const LEAST_CONFIDENCE = 0.35;

export interface When {
  readonly value: string;
  /** The time mention that holds the event, if the value is that time's own. */
  readonly time: string | undefined;
  readonly confidence: number;
}

export const dayOf = (value: string): string => value.replace(/T.*/, "");

/** The finest date that is likely enough. A choice of 14:05 on a day also speaks for that day. */
export function chooseWhen(
  choices: readonly TimeChoice[],
  timeValue: (time: string) => string | undefined,
): When | undefined {
  const dated = choices.flatMap(({ time, dayOnly, confidence }) => {
    const own = whenOf(timeValue(time)) ?? "";
    const value = dayOnly ? dayOf(own) : own;
    return value ? [{ value, time: value === own ? time : undefined, confidence }] : [];
  });
  const [best] = [
    ...dated.toSorted((a, b) => b.confidence - a.confidence),
    ...dated.map(({ value }) => ({ value: dayOf(value), time: undefined })),
  ]
    .map(({ value, time }) => ({
      value,
      time,
      confidence: Math.min(
        1,
        dated.reduce((sum, one) => sum + (one.value.startsWith(value) ? one.confidence : 0), 0),
      ),
    }))
    .filter(({ value, confidence }) => value && confidence >= LEAST_CONFIDENCE)
    .sort((a, b) => b.value.length - a.value.length || b.confidence - a.confidence);
  return best;
}
