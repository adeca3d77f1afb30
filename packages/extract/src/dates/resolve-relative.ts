import { dayAt, isFiner, startOf, type Unit, yearOf } from "./calendar.ts";
import { type Context, madeUp, type Resolution } from "./context.ts";
import { type Period, periodAt } from "./period.ts";
import { readAmount, UNIT } from "./read-amount.ts";

const NAMED_DAYS: ReadonlyMap<string, number> = new Map([
  ["the day before yesterday", -2],
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
  ["the day after tomorrow", 2],
]);
const STEP = new RegExp(
  `^(the |that (?=same)|this (?=past|coming))?(this|current|last|latest|(?<=this )past|next|(?:up)?coming|that|same|following|previous|preceding|prior) (${UNIT})$`,
);
const OFFSET =
  /^(.+) (ago|from now|later|earlier|before|after|afterwards?|previously|following|prior(?: to)?)$/;

/** "yesterday" and "last year" count from the document's date; "the next day" and "2 days later" from the story's. */
export function resolveRelative(words: string, context: Context): Resolution | undefined {
  const days = NAMED_DAYS.get(words);
  if (days !== undefined) return fromWriting(days, "day", context);

  const [, beforeLast] = /^the (week|month|year) before last$/.exec(words) ?? [];
  if (beforeLast) return fromWriting(-2, beforeLast as Unit, context);

  const [, article, word, unit] = STEP.exec(words) ?? [];
  if (word) {
    // "the last week" is a length, or the last of some other period.
    if (article && word === "last") return undefined;
    const count = /st$|^pr/.test(word) ? -1 : /next|coming|following/.test(word) ? 1 : 0;
    const isSpoken = /this|current|st$|coming/.test(word) || (word === "next" && !article && unit !== "day");
    return (isSpoken ? fromWriting : fromStory)(count, unit as Unit, context);
  }

  return resolveOffset(words, context);
}

export function resolveOffset(words: string, context: Context): Resolution | undefined {
  const [, length = "", direction = ""] =
    OFFSET.exec(words.replace(/^(?:the )?year-(ago|earlier)(?: period)?$/, "a year $1")) ?? [];
  const told = readAmount(length);
  if (!told) return undefined;
  // "48 hours later" needs no clock time to count from.
  const days = told.unit === "hour" && context.anchor?.unit === "day" ? (told.count ?? 1) / 24 : 0.5;
  const amount = Number.isInteger(days) ? ({ count: days, unit: "day" } as const) : told;
  const sign = /later|after|following|from now/.test(direction) ? 1 : -1;
  const isSpoken = direction === "ago" || direction === "from now";
  if (amount.count === undefined) {
    if (isSpoken) return { value: sign < 0 ? "PAST_REF" : "FUTURE_REF" };
    // After "days later", what follows can no longer be counted from the old anchor.
    return isFiner(amount.unit, "day") ? {} : { period: madeUp(context.id, amount.unit) };
  }
  const isFromDay = !isSpoken && amount.unit === "week" && isFiner(context.anchor?.unit ?? "week", "week");
  const isHalfYear = amount.unit === "year" && amount.count % 1 === 0.5;
  const [size, finer] = isHalfYear
    ? ([12, "month"] as const)
    : isFromDay
      ? ([7, "day"] as const)
      : (MEASURES[amount.unit] ?? [1, amount.unit]);
  const count = sign * amount.count * size;
  if (!Number.isInteger(count)) return {};
  return { ...(isSpoken ? fromWriting : fromStory)(count, finer, context), isPart: finer !== "day" };
}

/** "a decade ago" is a year, and "an hour later" a minute. */
const MEASURES: Partial<Record<Unit, readonly [number, Unit]>> = {
  hour: [60, "minute"],
  decade: [10, "year"],
  century: [100, "year"],
};

function fromWriting(count: number, unit: Unit, { written, today }: Context): Resolution {
  const now = today ?? written;
  const period = now && shift(now, count, unit);
  if (period || isFiner(unit, "day")) return { period };
  // With no date, "yesterday" still comes before "today", though not before or after "last week".
  return { period: move(madeUp(`the ${unit} of writing`, unit), count, unit) };
}

function fromStory(count: number, unit: Unit, { anchor, written, id }: Context): Resolution {
  const from = anchor ?? (count === 0 || (count < 0 && unit === "year") ? written : undefined);
  const period = from && shift(from, count, unit);
  return { period: period ?? (isFiner(unit, "day") ? undefined : madeUp(id, unit)) };
}

/** Nothing if the answer rests on what is not known: a finer part of `from`, or what its frame made up. */
function shift(from: Period, count: number, unit: Unit): Period | undefined {
  if (isFiner(unit, from.unit)) return undefined;
  const { knows } = from.frame;
  const moved = move(from, count, unit);
  if (knows === "year") return moved;
  if (isFiner("day", unit))
    return unit === from.unit || (unit === "month" && knows === "month") ? moved : undefined;
  // Without the year, it is not known whether 29 February lies on the way.
  const leapDay = dayAt(yearOf(from.start), 2, 29);
  const passesLeapDay = Math.sign(from.start - leapDay) !== Math.sign(moved.start - leapDay);
  return knows === "month" && passesLeapDay ? undefined : moved;
}

/** A range is left from its end, and looked back on from its start. */
const move = (from: Period, count: number, unit: Unit): Period => ({
  ...periodAt(
    startOf(count > 0 && unit !== "minute" ? from.end - 1 : from.start, unit, count),
    unit,
    from.frame,
  ),
  zone: isFiner(unit, "day") ? from.zone : undefined,
});
