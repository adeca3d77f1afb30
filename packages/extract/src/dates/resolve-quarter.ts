import { monthOf, yearOf } from "./calendar.ts";
import type { Context, Resolution } from "./context.ts";

const ORDINALS = ["first", "second", "third", "fourth"];
const NUMBERED =
  /\bq([1-4])\b|\b(first|second|third|fourth|final)[ -](?:fiscal )?quarters?\b(?! of (?:the|an?) (?!year))/;
const UNNUMBERED =
  /^(?:the |that )?(?:comparable |same )?(this|current|last|latest|previous|next|year-(?:ago|earlier))? ?quarter(?: a year (?:ago|earlier))?$/;
const YEAR_BEFORE = /year[ -](?:ago|earlier)|last year/;

const COMPARED =
  /^(?:(?:the )?year-(?:ago|earlier)(?: period| quarter)?|(?:the (?:same |comparable |corresponding )?(?:period|quarter) (?:of )?)?(?:a year (?:ago|earlier)|last year(?<!^last year))|last year's (?:period|quarter))$/;

/** Beside a quarter's figures, "a year earlier" is that quarter of the year before. */
export function resolveCompared(words: string, { quarter }: Context): Resolution | undefined {
  if (!quarter) return undefined;
  const year = Number(quarter.slice(0, 4));
  const [, stated] = /^the (\d{4}) (?:period|quarter)$/.exec(words) ?? [];
  if (/^that quarter$|^the latest period$/.test(words)) return { value: quarter };
  return stated || COMPARED.test(words) ? { value: `${stated ?? year - 1}${quarter.slice(4)}` } : undefined;
}

/** A company's quarters need not be the calendar's, so they have a value but order nothing. */
export function resolveQuarter(words: string, { written, looks }: Context): Resolution | undefined {
  const [numbered, digit, ordinal = ""] = NUMBERED.exec(words) ?? [];
  const [unnumbered, which = ""] = UNNUMBERED.exec(words) ?? [];
  if (!numbered && !unnumbered) return undefined;
  const number = Number(digit ?? (ORDINALS.indexOf(ordinal) + 1 || 4));
  const [stated] = /\b\d{4}\b/.exec(words) ?? [];
  if (numbered && (stated || !written)) return { value: `${stated ?? "XXXX"}-Q${number}` };
  if (!written) return {};

  // Quarters are counted from the year 0.
  const now = 4 * yearOf(written.start) + Math.floor((monthOf(written.start) - 1) / 3);
  const inThisYear = now - (now % 4) + number - 1;
  const isYearNamed = /(?:this|last|next) year/.test(words);
  const meant = numbered
    ? inThisYear - (inThisYear > now && looks !== "ahead" && !isYearNamed ? 4 : 0)
    : now + (/this|current/.test(which) ? 0 : which === "next" ? 1 : -1);
  const count = meant + (YEAR_BEFORE.test(words) ? -4 : /next year/.test(words) ? 4 : 0);
  return { value: `${Math.floor(count / 4)}-Q${(count % 4) + 1}` };
}
