import { isFiner, type Unit } from "./calendar.ts";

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
const SIZES: Readonly<Record<string, number>> = { hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };
const NUMBER = new RegExp(
  `\\b(?:(${TENS.join("|")})(?:[ -](${SMALL.slice(0, 9).join("|")}))?|(${SMALL.join("|")}))\\b`,
  "g",
);

/** "twenty-one days" becomes "21 days". */
export const withDigits = (words: string): string =>
  withOrdinals(words)
    .replace(/\b(?:a )?couple(?: of)?\b/, "two")
    .replace(/\b(half )?a dozen\b/, (_, half) => (half ? "6" : "12"))
    .replace(NUMBER, (_, tens = "", ones = "", small = "") =>
      String((tens ? 10 * (TENS.indexOf(tens) + 2) : 0) + SMALL.indexOf(ones || small) + 1),
    )
    .replace(/\b(1[6-9]|20) ([1-9]\d)$/, (year, century, rest) => (/\d/.test(words) ? year : century + rest))
    .replace(/\b(\d+(?:\.\d+)?|a) (hundred|thousand|million|billion)\b(?! and| \d)/, (_, count, size) =>
      String(Math.round((Number(count) || 1) * (SIZES[size] ?? 1))),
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
  `^(.*?)[ -]?(?:(?:more|straight|consecutive|successive|full|whole|plus|long|short|trading|business|working|calendar) )?(?<![a-z])(${UNIT}|centurie|fortnight|sec|min|hr|night)(s?)(?:[ -]?long|[ -](?:old|period|term|span|straight|running)| in a row)?$`,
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
  const words = written
    .replace(/^(?:an?|(\d+)) (\w+?)s? and a half$/, (_, count = 1, unit) => `${count}.5 ${unit}s`)
    .replace(/^every other (\w+)$/, "2 $1s")
    .replace(/(?<=\d)\+/, "")
    .replace(/-and-a-half/, " and a half")
    .replace(/^(.*\ban? )?(\w+) or 2$/, "$2s")
    .replace(/(?<=^[a-z]+s) (?:or|and) [a-z]+s$/, "");
  const [, lead = "", name, plural] = AMOUNT.exec(words) ?? [];
  if (!name || new RegExp(`\\b(?:${UNIT})s?\\b`).test(lead)) return undefined;
  const unit = OTHER_NAMES[name] ?? (name as Unit);
  if (/(?<!and a )\bhalf(?:[ -]an?)?$/.test(lead)) return { count: 0.5, unit };
  const [quarters, several] = /(?:\b(\d)[ -])?\bquarters?(?: of an?)?$/.exec(lead) ?? [];
  if (quarters && (unit === "hour" || unit === "century")) return { count: Number(several ?? 1) / 4, unit };
  const [, whole, half] = /(?:^| )(\d[\d,]*(?:\.\d+)?)( 1\/2| ?½| and a half)?$/.exec(lead) ?? [];
  // "the third day" and "election day" are dates that cannot be known, not lengths.
  if (
    !whole &&
    !plural &&
    !/(?:^|\b(?:an?|past|last|next|every|each|the|another|additional|full|whole|entire|extra|per|several|single))$/.test(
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

const SUBDIVISIONS: Partial<Record<Unit, readonly [number, Unit]>> = {
  minute: [60, "second"],
  hour: [60, "minute"],
  day: [24, "hour"],
  year: [12, "month"],
};

function writeDuration({ count, unit }: Amount): string {
  const years = unit === "decade" ? 10 : unit === "century" ? 100 : undefined;
  if (years) return `P${count === undefined ? "X" : count * years}Y`;
  const isClock = unit === "hour" || unit === "minute" || unit === "second";
  const [size = 0, finer] = SUBDIVISIONS[unit] ?? [];
  const rest = ((count ?? 0) % 1) * size;
  if (count && finer && rest > 0 && Number.isInteger(rest)) {
    const tail = writeDuration({ count: rest, unit: finer });
    return count > 1 ? join(writeDuration({ count: Math.floor(count), unit }), tail) : tail;
  }
  return `P${isClock ? "T" : ""}${count ?? "X"}${unit.charAt(0).toUpperCase()}`;
}

/** P1D and PT2H make P1DT2H. */
const join = (longer: string, shorter: string): string =>
  longer + shorter.slice(longer.includes("T") ? 2 : 1);

/** The value of any length: an amount, "2 hours and 5 minutes", "3 quarters" or "a while". */
export function readDuration(written: string): string | undefined {
  if (
    /^(?:(?:quite )?(?:some time|a ?while)|a (?:\w+ )?(?:long|lengthy|short|brief) (?:time|period|while))$/.test(
      written,
    )
  )
    return "PXX";
  // "the first 9 months of the year"
  const words = written.replace(/(?<=\b(?:first|last|final) \d+ \w+s) of .+/, "");
  if (/^(?:each|every) quarter$|\bquarters$/.test(words))
    return readDuration(words.replace("quarter", "year"))?.replace("Y", "Q");
  const parts = words.split(/(?<=[a-z]),? (?:and )?(?=\d+ [a-z]+(?:$|,| and| \d))/).map(readAmount);
  const isCompound = parts.every(
    (part, index) => part?.count && (index === 0 || isFiner(part.unit, (parts[index - 1] as Amount).unit)),
  );
  if (isCompound) return (parts as Amount[]).map(writeDuration).reduce(join);
  const amount = readAmount(words);
  return amount && writeDuration(amount);
}
