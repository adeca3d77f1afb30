import { byPosition, firstIndex, type Mention, type Span } from "@erekit/ere-types";

const MONTH = String.raw`(?:January|February|March|April|May|June|July|August|September|October|November|December|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?)`;
const WEEKDAY = "(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day";
const DAY = String.raw`[0-3]?\d(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:1\d|20)\d\d\b`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT|[ECMP][SD]?T|BST|CES?T|[IJ]ST|AE[SD]T)\b)?`;
const COUNT = String.raw`(?:\d+|[Aa]n?|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en|[Ee]leven|[Tt]welve|[Ff]ifteen|[Tt]wenty|[Tt]hirty)`;
const PART_OF_DAY = "(?:morning|afternoon|evening|night)";

// The first that matches at a place is taken, so the longer come first.
const TIME = new RegExp(
  String.raw`(?<![\w$£€#/.])(?<!\w[:-](?=\d{4}\b))(?:${[
    String.raw`\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?${ZONE})?`,
    String.raw`\d{4}/\d\d?/\d\d?|\d\d?/\d\d?/(?:\d{4}|\d\d)\b|\d\d?[.-]\d\d?[.-]${YEAR}`,
    String.raw`(?:${WEEKDAY},? )?(?:${DAY}(?: of)? ${MONTH}(?:,? ?${YEAR})?|${MONTH} ${DAY}(?!:\d)(?:,? ?${YEAR})?)`,
    `${MONTH}(?:,| of)? ${YEAR}`,
    String.raw`(?<=\b(?:[Ii]n|[Bb]y|of|[Ss]ince|[Uu]ntil|[Ff]rom|early|late|[Ll]ast|mid)[ -])${MONTH}`,
    String.raw`\d\d?(?:[:.]\d\d(?::\d\d)?)? ?[AaPp](?:\. ?[Mm]\.|[Mm]\b)${ZONE}`,
    String.raw`[0-2]?\d:[0-5]\d(?::[0-5]\d)?(?!\d)${ZONE}`,
    String.raw`(?<=\b(?:[Aa]t|[Aa]bout|[Aa]round|[Aa]pproximately) )(?:[01]\d|2[0-3])[0-5]\d\b(?! (?:ft|feet|rpm|miles|pounds|lbs))(?: hours| hrs)?${ZONE}`,
    String.raw`(?:[01]\d|2[0-3])[0-5]\d(?= (?:\w+ (?:daylight|standard)|local) time)`,
    String.raw`(?:[Tt]he )?(?:(?:early|late|mid)[ -])?(?:1\d|20)\d0s\b`,
    `(?:[Ss]pring|[Ss]ummer|[Aa]utumn|[Ff]all|[Ww]inter) (?:of )?${YEAR}`,
    String.raw`${YEAR}(?![.,:]\d|%| (?:ft|feet|rpm|miles|pounds|lbs|m[gl]|people|men|hours|[gm]\b))`,
    String.raw`(?<=\b(?:[Ii]n|AD) )[2-9]\d\d(?=[,.]? (?:[A-Z]|the |he |when |and ))`,
    String.raw`(?:(?:[Ll]ast|[Nn]ext) )?${WEEKDAY}(?: ${PART_OF_DAY})?\b`,
    String.raw`(?:[Yy]esterday|[Tt]oday|[Tt]omorrow|[Tt]onight)(?: ${PART_OF_DAY})?\b`,
    String.raw`(?:(?:[Tt]he |[Tt]hat )(?:next|following|previous|same)|[Ll]ast|[Nn]ext|[Tt]hi?a?[st]) (?:day|week|month|year|${PART_OF_DAY})\b`,
    String.raw`${COUNT} (?:minute|hour|day|week|month|year)s? (?:later|earlier|ago)\b`,
  ].join("|")})`,
  "g",
);

/** Where a text has a date, a clock time or an offset from one. */
export function findTimes(text: string): Span[] {
  return Array.from(text.matchAll(TIME), ({ index, 0: words }) => ({
    start: index,
    end: index + words.length,
  }));
}

/** The mentions with the times that the rules find, which take the place of any times that they overlap. */
export function addTimes(text: string, mentions: readonly Mention[]): Mention[] {
  const found = findTimes(text);
  const isFree = ({ start, end }: Span): boolean =>
    (found[firstIndex(found.length, (at) => (found[at] as Span).end > start)]?.start ?? end) >= end;
  const times = found.map(
    (span): Mention => ({ id: "", kind: "time", ...span, text: text.slice(span.start, span.end) }),
  );
  const taken = new Set(mentions.filter(({ kind }) => kind === "event").map(({ id }) => id));
  let count = 0;
  const nextId = (): string => (taken.has(`t${count++}`) ? nextId() : `t${count - 1}`);
  return [...mentions.filter((mention) => mention.kind === "event" || isFree(mention)), ...times]
    .sort(byPosition)
    .map((mention) => (mention.kind === "time" ? { ...mention, id: nextId() } : mention));
}
