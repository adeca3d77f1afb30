import type { Unit } from "./calendar.ts";

export interface Amount {
  /** Absent in "several days". */
  readonly count: number | undefined;
  readonly unit: Unit;
}

const SMALL =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER = new RegExp(
  `\\b(?:(${TENS.join("|")})(?:[ -](${SMALL.slice(0, 9).join("|")}))?|(${SMALL.join("|")}))\\b`,
  "g",
);

/** "twenty-one days" becomes "21 days". */
export const withDigits = (words: string): string =>
  withOrdinals(words)
    .replace(/\ba couple(?: of)?\b/, "two")
    .replace(NUMBER, (_, tens = "", ones = "", small = "") =>
      String((tens ? 10 * (TENS.indexOf(tens) + 2) : 0) + SMALL.indexOf(ones || small) + 1),
    )
    .replace(/\b(1[6-9]|20) ([1-9]\d)$/, (year, century, rest) => (/\d/.test(words) ? year : century + rest))
    .replace(/\b(\d|a) (hundred|thousand)\b(?! and| \d)/, (_, count, size) =>
      String((Number(count) || 1) * (size === "hundred" ? 100 : 1000)),
    );

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );
export const ORDINAL = `(?:(?:twenty|thirty)-)?(?:${ORDINALS.join("|")}|thirtieth)`;
const ORDINAL_DAY = new RegExp(
  `\\b${ORDINAL}(?=[ -]century| (?:day )?of (?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec))|(?<=(?:uary|march|april|may|june|july|august|ber) (?:the )?)${ORDINAL}\\b`,
);

/** "the third of may" becomes "the 3th of may", of which only the number is read. */
const withOrdinals = (words: string): string =>
  words.replace(ORDINAL_DAY, (word) => {
    const tens = word.startsWith("twenty-") ? 20 : /^thirt(?:y|ie)/.test(word) ? 30 : 0;
    return `${tens + ORDINALS.indexOf(word.replace(/.*-/, "")) + 1}th`;
  });

export const UNIT = "second|minute|hour|day|week|month|year|decade|century";
const AMOUNT = new RegExp(
  `^(.*?)[ -]?(?:more )?(?<![a-z])(${UNIT}|centurie|fortnight|sec|min|hr|night)(s?)(?:[ -]?long|[ -](?:old|period|term|span|straight|running)| in a row)?$`,
);
const OTHER_NAMES: Readonly<Record<string, Unit>> = {
  centurie: "century",
  fortnight: "week",
  sec: "second",
  min: "minute",
  hr: "hour",
  night: "day",
};

/** Reads "2 days", "a week-long" or "the past few years", once numbers are digits. */
export function readAmount(written: string): Amount | undefined {
  const words = written.replace(/^an? (\w+) and a half$/, "1.5 $1s");
  const [, lead = "", name, plural] = AMOUNT.exec(words) ?? [];
  if (!name || new RegExp(`\\b(?:${UNIT})s?\\b`).test(lead)) return undefined;
  const unit = OTHER_NAMES[name] ?? (name as Unit);
  if (/\bhalf an?$/.test(lead)) return { count: 0.5, unit };
  const [, whole, half] = /(?:^| )(\d[\d,]*(?:\.\d+)?)( 1\/2| ?½| and a half)?$/.exec(lead) ?? [];
  // "the third day" and "election day" are dates that cannot be known, not lengths.
  if (
    !whole &&
    !plural &&
    !/(?:^|\b(?:an?|past|last|next|every|each|the|another|additional|full|whole|entire|extra|per|several))$/.test(
      lead,
    )
  )
    return undefined;
  const count = whole
    ? Number(whole.replaceAll(",", "")) + (half ? 0.5 : 0)
    : plural || lead.endsWith("several")
      ? undefined
      : 1;
  return { count: count && name === "fortnight" ? 2 * count : count, unit };
}

export function writeDuration({ count, unit }: Amount): string {
  const years = unit === "decade" ? 10 : unit === "century" ? 100 : undefined;
  if (years) return `P${count === undefined ? "X" : count * years}Y`;
  const isClock = unit === "hour" || unit === "minute" || unit === "second";
  if (unit === "hour" && count !== undefined && count % 1 === 0.5)
    return `PT${count > 1 ? `${Math.floor(count)}H` : ""}30M`;
  return `P${isClock ? "T" : ""}${count ?? "X"}${unit.charAt(0).toUpperCase()}`;
}
