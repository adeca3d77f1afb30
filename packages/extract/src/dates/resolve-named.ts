import { dayAt, isFiner, monthOf, startOf, weekdayOf, yearOf } from "./calendar.ts";
import type { Context, Resolution } from "./context.ts";
import { periodAt, writePeriod } from "./period.ts";
import { resolveQuarter } from "./resolve-quarter.ts";
import { resolveRelative } from "./resolve-relative.ts";

const VAGUE: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:(?:right )?now|current(?:ly)?|nowadays|these days|already|yet|so far|(?:the )?present(?:ly| day| time)?|th(?:e|is) (?:\w+ )?moment|th(?:e|is) point|this (?:time|stage)|the time being|to date|modern times)$/,
    "PRESENT_REF",
  ],
  [
    /^(?:(?:more |most )?recent(?:ly)?|(?:the )?(?:recent )?past|lately|just now|formerly|previously|earlier|once|long ago|th(?:e|at) time|(?:recent|past) \w+s(?: and \w+s)?)$/,
    "PAST_REF",
  ],
  [
    /^(?:(?:as |very )?soon(?: as possible)?|shortly|eventually|some ?day|(?:the )?(?:near |foreseeable )?future|a later date|the (?:short|near|long) (?:term|run)|the \w+s (?:ahead|to come)|(?:the )?(?:coming|future) \w+s)$/,
    "FUTURE_REF",
  ],
  [/^hourly$/, "PT1H"],
  [/^(?:daily|nightly)$/, "P1D"],
  [/^weekly$/, "P1W"],
  [/^monthly$/, "P1M"],
  [/^quarterly$/, "P3M"],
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
const SEASON =
  /^(?:(the|this|that|last|next|this past|th(?:e|is) coming|the following|the previous) )?(?:early |late )?(winter|spring|summer|autumn|fall)(?: months| season)?(?:,? (?:of )?(\d{4}|(?:last|this|next) year))?$/;

/** Decades, centuries, seasons, quarters, weekends and words such as "now". */
export function resolveNamed(words: string, context: Context): Resolution | undefined {
  const { written, anchor } = context;
  const vague = VAGUE.find(([pattern]) => pattern.test(words));
  if (vague) return { value: vague[1] };

  const decade = /^(?:the )?(\d{3}0)['’]?s$/.exec(words)?.[1];
  if (decade) {
    const unit = decade.endsWith("00") && decade < "2000" ? "century" : "decade";
    return { period: periodAt(dayAt(Number(decade)), unit), isStated: true };
  }
  const tens = /^(?:the )?(?:['’]?([2-9])0['’]?s|(twen|thir|for|fif|six|seven|eigh|nine)ties)$/.exec(words);
  if (tens) {
    const digit = Number(
      tens[1] ?? 2 + "twen thir for fif six seven eigh nine".split(" ").indexOf(tens[2] ?? ""),
    );
    // The latest such decade that the story, or else the writer, has reached.
    const reached = [anchor, written].find((period) => period?.frame.knows === "year");
    const year = reached && 10 * digit + 100 * Math.floor((yearOf(reached.start) + 20 - 10 * digit) / 100);
    return year ? { period: periodAt(dayAt(year), "decade") } : {};
  }
  const century = /^(?:the )?(\d\d?)(?:st|nd|rd|th)[ -]century$/.exec(words)?.[1];
  if (century) return { period: periodAt(dayAt(100 * (Number(century) - 1)), "century"), isStated: true };

  const [, word, season = "", told] = SEASON.exec(words) ?? [];
  const { period: spoken } = (told && resolveRelative(told, context)) || {};
  const year = spoken?.frame.knows === "year" ? yearOf(spoken.start) : Number(told);
  const [code, lastMonth = 0] = SEASONS[season] ?? [];
  if (code) {
    const isSpoken = /^(?:this|last|next)|coming/.test(word ?? "");
    const from = isSpoken ? written : /that|the /.test(word ?? "") ? anchor : (written ?? anchor);
    if (!year && !(from?.frame.knows === "year" && isFiner(from.unit, "decade")))
      return { value: `XXXX-${code}` };
    const now = year ? dayAt(Number(year)) : (from?.start ?? 0);
    const isOver = monthOf(now) > lastMonth;
    const hasBegun = monthOf(now) > lastMonth - 3;
    // Without a word that says which, the tense does.
    const isOpen = !year && from === written && /^(?:the|this|)$/.test(word ?? "");
    const isLast = /last|past|previous/.test(word ?? "")
      ? !isOver
      : isOpen && !hasBegun && word !== "this" && (context.isPast || context.looks === "back");
    const isNext = /next|coming|following/.test(word ?? "")
      ? hasBegun
      : isOpen && isOver && context.looks === "ahead";
    const shift = isLast ? -1 : isNext ? 1 : 0;
    // Its months depend on the hemisphere, so only its year orders it, and winter has two of those.
    const period = periodAt(startOf(now, "year", shift), "year");
    return { value: `${yearOf(period.start)}-${code}`, ...(code !== "WI" && { period, isPart: true }) };
  }

  const weekend = /^(?:(the|this|that|last|next|th(?:e|is) (?:past|coming)) )?weekend$/.exec(words);
  if (!weekend) return resolveQuarter(words, context);
  const from = weekend[1] === "that" ? anchor : written;
  if (from?.frame.knows !== "year" || isFiner("day", from.unit)) return { value: "XXXX-WXX-WE" };
  const [, which = "the"] = weekend;
  const isOver =
    /last|past/.test(which) ||
    (weekdayOf(from.start) <= 5 &&
      (which === "the" ? context.looks !== "ahead" : which === "this" && context.isPast));
  const step = which === "next" ? 1 : isOver ? -1 : 0;
  const week = periodAt(startOf(from.start, "week", step), "week");
  const period = { ...week, start: startOf(week.end, "day", -2) };
  return { value: `${writePeriod(week)}-WE`, period };
}
