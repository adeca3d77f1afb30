import type { Span } from "@erekit/ere-types";

/** Hours east of UTC. Where letters have several meanings, the commonest in English text is taken. */
const FIXED: Readonly<Record<string, number>> = Object.fromEntries(
  `z 0,utc 0,gmt 0,zulu 0,wet 0,bst 1,cet 1,cest 2,eet 2,sast 2,eest 3,msk 3,ist 5.5,sgt 8,hkt 8,awst 8,jst 9,kst 9,acst 9.5,aest 10,acdt 10.5,aedt 11,nzst 12,nzdt 13,brt -3,adt -3,ast -4,edt -4,est -5,cdt -5,cst -6,mdt -6,mst -7,pdt -7,pst -8,akdt -8,akst -9,hst -10`
    .split(",")
    .map((entry) => [entry.split(" ")[0], Number(entry.split(" ")[1])]),
);
/** Zones whose offset depends on the day. */
const REGIONS: Readonly<Record<string, string>> = {
  et: "America/New_York",
  ct: "America/Chicago",
  mt: "America/Denver",
  pt: "America/Los_Angeles",
  akt: "America/Anchorage",
  ht: "Pacific/Honolulu",
};
/** The letters with which a spelled-out zone's abbreviation starts. */
const PLACES: Readonly<Record<string, string>> = {
  "central european": "ce",
  "eastern european": "ee",
  "australian eastern": "ae",
  "hawaii-aleutian": "h",
  "coordinated universal": "utc",
  "greenwich mean": "gmt",
  universal: "utc",
  eastern: "e",
  central: "c",
  mountain: "m",
  pacific: "p",
  alaskan: "ak",
  alaska: "ak",
  hawaiian: "h",
  hawaii: "h",
  atlantic: "a",
  british: "b",
  japan: "j",
  indian: "i",
  india: "i",
};

const eitherCase = (words: string): string =>
  words.replace(/\b[a-z]/g, (one) => `[${one}${one.toUpperCase()}]`);
const LETTERS = [...Object.keys(FIXED), ...Object.keys(REGIONS)].join("|").toUpperCase();
const SPELLED = eitherCase(
  `(?:${Object.keys(PLACES).join("|")})(?: (?:standard|daylight|summer))?(?: savings?)? time`,
);

/** A zone's name, as it is capitalised in text. Spaces in it stand for any white space. */
export const ZONE_NAME = String.raw`(?:(?:UTC|GMT)(?: (?=[+−]))?[+−-]\d\d?(?::?[034][05])?(?![:\d])|${SPELLED}|${LETTERS}|utc|gmt|Zulu|Pacific|Eastern|(?:Africa|America|Asia|Australia|Europe|Pacific)/[A-Za-z_]+)(?![\w/])`;
/** An offset needs seconds, a plus or no colon before it, or "09:00-10:00" would have one. */
export const ZONE_OFFSET = String.raw`(?: ?\+[01]\d(?::?[034][05])|(?<=:\d\d:\d\d(?:[.,]\d{1,9})?|[Tt]\d\d:\d\d)[+-][01]\d(?::?[034][05])?|(?<=:\d\d) -[01]\d[034][05])(?![:\d])`;

/** "Z" or "+02:00", for a zone's name at a wall-clock time. With no real day, a region has no offset. */
export function offsetOf(name: string, time: number | undefined): string | undefined {
  const words = name.toLowerCase().replace(/\s+/g, " ").trim();
  const [, sign, hours, minutes = "00"] = /([+−-])(\d\d?):?(\d\d)?$/.exec(words) ?? [];
  if (sign) return write((sign === "+" ? 1 : -1) * (Number(hours) + Number(minutes) / 60));
  const place = Object.keys(PLACES).find((one) => words.startsWith(one) && !words.includes("/"));
  const start = PLACES[place ?? ""] ?? words;
  const season = / daylight/.test(words) ? "d" : / standard| summer/.test(words) ? "s" : "";
  const letters = place && !(start in FIXED) ? `${start}${season}t` : start;
  if (Object.hasOwn(FIXED, letters)) return write(FIXED[letters] as number);
  if (time === undefined) return undefined;
  try {
    const local = Temporal.PlainDateTime.from(new Date(time).toISOString().slice(0, -1));
    return write(local.toZonedDateTime(REGIONS[letters] ?? words).offsetNanoseconds / 3.6e12);
  } catch {
    // Not a region that the time zone database has.
    return undefined;
  }
}

function write(hours: number): string {
  const clock = new Date(Math.abs(hours) * 3_600_000).toISOString().slice(11, 16);
  return hours === 0 ? "Z" : (hours < 0 ? "-" : "+") + clock;
}

export interface DeclaredZone extends Span {
  readonly name: string;
}

const DECLARED = new RegExp(
  String.raw`\b(?:[Tt]imes|[Tt]imestamps|[Tt]ime ?[Zz]one|TIMES|(?:[Tt]ime(?:line|stamp)?|[Ww]hen|[Ss]tart|[Dd]ate)(?= ?[(,[]| in | [A-Z]{3}))\b[^.\n|\d]{0,40}?\b(${ZONE_NAME})|(?<=\| ?)(${ZONE_NAME})(?= *\|.*\r?\n[ |:]*-)`,
  "g",
);

/** Where a text says which zone its clocks are in: "All times in UTC", or a column headed "Time (PT)". */
export const declaredZones = (text: string): DeclaredZone[] =>
  Array.from(text.matchAll(DECLARED), ({ index, 0: words, 1: name, 2: column }) => ({
    start: index,
    end: index + words.length,
    name: (name ?? column) as string,
  }));
