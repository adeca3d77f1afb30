import { casual, type ParsingComponents } from "chrono-node/en";
import { realDay } from "./calendar.ts";

/** As much of a date as was written. */
export interface DateFields {
  readonly year?: number | undefined;
  readonly month?: number | undefined;
  readonly day?: number | undefined;
}

export interface WrittenDate extends DateFields {
  /** The end of a range. */
  readonly until?: DateFields | undefined;
  /** Day and month could be either way round, and so both are left out. */
  readonly isAmbiguous?: true;
}

export type DateOrder = "day-first" | "month-first";

const MONTH_NAMES = "january february march april may june july august september october november december";
const MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;
const NUMERIC = /^(\d\d?)([/.-])(\d\d?)(?:\2(\d{4}|\d\d))?$/;
/** chrono wants a day to count from. Only what the words state is read back, so any in a leap year will do. */
const ANY_DAY = { instant: new Date("2000-04-01T12:00Z"), timezone: 0 };

// The parsers of "3 days ago" and the like, which are never asked, take most of chrono's time to warm up.
const dateReader = casual.clone();
dateReader.parsers = casual.parsers.filter((parser) => !/TimeUnit|Relative/.test(parser.constructor.name));

/** Reads a calendar date from lower-case words that hold no time of day. */
export function readDate(written: string, order?: DateOrder): WrittenDate | undefined {
  const words = respell(written);
  const [, isoYear, isoMonth] = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(words) ?? [];
  // 2021-05 is a month, and 1904-05 two years.
  if (isoYear && (Number(isoYear) + 1) % 100 !== Number(isoMonth))
    return { year: Number(isoYear), month: Number(isoMonth) };
  if (NUMERIC.test(words)) return readNumeric(words, order);
  const month = monthNumber(words);
  if (month) return { month };
  const [, from, to] = /^(\d{3,4})(?:(?: ?[-–—] ?| to )(\d{4}|\d\d))?$/.exec(words) ?? [];
  if (from) {
    const until = to ? { year: Number(from.slice(0, -to.length) + to) } : undefined;
    return { year: Number(from), until };
  }
  if (!/\d/.test(words) || !(MONTH.test(words) || /\d[/.-]\d/.test(words))) return undefined;

  // chrono knows a year of three digits only by its era.
  const [result, second] = dateReader.parse(words.replace(/(?<=[a-z,] )\d{3}$/, "$& ad"), ANY_DAY);
  if (!result || second || !result.start.isCertain("month")) return undefined;
  // A number that chrono passed over means that it read something else, as "February 2020" in "31 February 2020".
  if (/\d/.test(words.replace(result.text.replace(/ ad$/, ""), ""))) return undefined;
  // Among other words chrono takes 01/02/2024 for January without a doubt.
  if (!MONTH.test(words) && !/^\d{4}|^\d\d?\/\d{4}$/.test(result.text)) return undefined;
  return { ...fieldsOf(result.start), until: result.end ? fieldsOf(result.end) : undefined };
}

/** Spellings that chrono does not know: "19feb2019", "2022 sep", "19. april", "the 6 th day of may". */
const respell = (words: string): string =>
  words
    .replace(/^([a-z]{3,})-(\d\d?)-(\d{4})$/, "$2 $1 $3")
    .replace(
      /^(?:the )?(\d{4}(?:[-–]\d\d(?:\d\d)?)?) (?:period|season|(?:school |academic )?year)$|^fy ?(\d{4})$/,
      "$1$2",
    )
    .replace(/^(\d\d?)[-/]?([a-z]{3,})[-/]?(\d{4})$/, "$1 $2 $3")
    .replace(/^(\d\d?)([a-z]{3})(\d\d)$/, "$1-$2-$3")
    .replace(/^(\d{4})[-/ ]([a-z]{3,})(?:[-/ ](\d\d?))?$/, (_, year, month, day = "") =>
      `${day} ${month} ${year}`.trim(),
    )
    .replace(
      /(?<=\d)(?: ?(?:st|nd|rd|th)|d)\b(?: day)?|(?<=^\d\d?)\.(?= )|(?<=[a-z]) the(?= \d)|,? of(?= \d{4})/g,
      "",
    );

/** From 1, for a month's name or its first three letters or more. */
function monthNumber(word: string): number | undefined {
  const index = MONTH_NAMES.split(" ").findIndex((name) => word.length >= 3 && name.startsWith(word));
  return index < 0 ? undefined : index + 1;
}

/** The order that a date such as 25/03/2024 proves. */
export function orderOf(words: string): DateOrder | undefined {
  const [, first, second] = /(?<![\d/.-])(\d\d?)[/.-](\d\d?)(?:[/.-]\d\d|$)/.exec(words) ?? [];
  if (/:|^\d+\.\d+$/.test(words.split(" ")[0] ?? "") && !/[/-]\d+[/-]/.test(words)) return undefined;
  if (Number(first) > 12 === Number(second) > 12) return undefined;
  return Number(first) > 12 ? "day-first" : "month-first";
}

function readNumeric(words: string, order: DateOrder | undefined): WrittenDate | undefined {
  const [, first, mark, second, digits] = NUMERIC.exec(words) ?? [];
  // Without a year, 3.5 and 3-5 are more often a number and a range.
  if (!digits && mark !== "/" && !/^\d\d-\d\d$/.test(words)) return undefined;
  const [a, b] = [Number(first), Number(second)];
  // Two digits are read as chrono reads them.
  const year = digits
    ? Number(digits) + (digits.length > 2 ? 0 : Number(digits) > 50 ? 1900 : 2000)
    : undefined;
  if (a !== b && a <= 12 && b <= 12 && !order) return { year, isAmbiguous: true };
  const [month, day] = a > 12 || (b <= 12 && order === "day-first") ? [b, a] : [a, b];
  return realDay(year ?? 2000, month, day) === undefined ? undefined : { year, month, day };
}

function fieldsOf(parsed: Pick<ParsingComponents, "get" | "isCertain">): DateFields {
  const [year, month, day] = (["year", "month", "day"] as const).map((field) =>
    parsed.isCertain(field) ? (parsed.get(field) ?? undefined) : undefined,
  );
  return { year, month, day };
}
