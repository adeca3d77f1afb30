import { dayAt, isFiner, monthOf, startOf, yearOf } from "./calendar.ts";
import type { Context, Resolution } from "./context.ts";
import { periodAt, writePeriod } from "./period.ts";

const VAGUE: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:(?:right )?now|current(?:ly)?|nowadays|these days|(?:the )?present(?:ly)?|the moment)$/,
    "PRESENT_REF",
  ],
  [/^(?:recent(?:ly)?|(?:the )?past|formerly|once)$/, "PAST_REF"],
  [/^(?:soon|(?:the )?(?:near )?future)$/, "FUTURE_REF"],
  [/^hourly$/, "PT1H"],
  [/^daily$/, "P1D"],
  [/^weekly$/, "P1W"],
  [/^monthly$/, "P1M"],
  [/^(?:yearly|annual(?:ly)?)$/, "P1Y"],
];

/** Each with its code, and the month in which it ends in the north. */
const SEASONS: Readonly<Record<string, readonly [string, number]>> = {
  winter: ["WI", 2],
  spring: ["SP", 5],
  summer: ["SU", 8],
  autumn: ["FA", 11],
  fall: ["FA", 11],
};
const SEASON = /^(?:(the|this|that|last|next) )?(winter|spring|summer|autumn|fall)(?:,? (?:of )?(\d{4}))?$/;
const QUARTER = /^(?:the )?(?:q([1-4])|(first|second|third|fourth)[ -]quarter)(?: (?:of )?(\d{4}))?$/;

/** Decades, centuries, seasons, quarters, weekends and words such as "now". */
export function resolveNamed(words: string, { written, anchor, looks }: Context): Resolution | undefined {
  const vague = VAGUE.find(([pattern]) => pattern.test(words));
  if (vague) return { value: vague[1] };

  const decade = /^(?:the )?(\d{3}0)['’]?s$/.exec(words)?.[1];
  if (decade) {
    const unit = decade.endsWith("00") && decade < "2000" ? "century" : "decade";
    return { period: periodAt(dayAt(Number(decade)), unit), isStated: true };
  }
  const century = /^(?:the )?(\d\d?)(?:st|nd|rd|th)[ -]century$/.exec(words)?.[1];
  if (century) return { period: periodAt(dayAt(100 * (Number(century) - 1)), "century"), isStated: true };

  const [, word, season = "", year] = SEASON.exec(words) ?? [];
  const [code, lastMonth = 0] = SEASONS[season] ?? [];
  if (code) {
    const isSpoken = word === "this" || word === "last" || word === "next";
    const from = isSpoken ? written : word === "that" ? anchor : (written ?? anchor);
    if (!year && !(from?.frame.knows === "year" && isFiner(from.unit, "decade")))
      return { value: `XXXX-${code}` };
    const now = year ? dayAt(Number(year)) : (from?.start ?? 0);
    const isOver = monthOf(now) > lastMonth;
    const shift = word === "last" && !isOver ? -1 : word === "next" && monthOf(now) > lastMonth - 3 ? 1 : 0;
    // Its months depend on the hemisphere, so only its year orders it, and winter has two of those.
    const period = periodAt(startOf(now, "year", shift), "year");
    return { value: `${yearOf(period.start)}-${code}`, ...(code !== "WI" && { period, isPart: true }) };
  }

  const [quarter, digit, ordinal = "", ofYear] = QUARTER.exec(words) ?? [];
  if (quarter) {
    // A company's quarters need not be the calendar's, so they order nothing.
    const number = digit ?? ["first", "second", "third", "fourth"].indexOf(ordinal) + 1;
    const begun = written && Math.ceil(monthOf(written.start) / 3) >= Number(number);
    const year = written ? yearOf(written.start) - (begun || looks === "ahead" ? 0 : 1) : "XXXX";
    return { value: `${ofYear ?? year}-Q${number}` };
  }

  const weekend = /^(?:(the|this|that|last|next) )?weekend$/.exec(words);
  if (!weekend) return undefined;
  const from = weekend[1] === "that" ? anchor : written;
  if (from?.frame.knows !== "year" || isFiner("day", from.unit)) return { value: "XXXX-WXX-WE" };
  const step = weekend[1] === "this" || weekend[1] === "that" ? 0 : weekend[1] === "next" ? 1 : -1;
  const week = periodAt(startOf(from.start, "week", step), "week");
  const period = { ...week, start: startOf(week.end, "day", -2) };
  return { value: `${writePeriod(week)}-WE`, period };
}
