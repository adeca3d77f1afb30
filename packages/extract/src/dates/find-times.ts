import { firstIndex, type Span } from "@erekit/ere-types";
import { readBlocks, withLineFeeds } from "../blocks/read-blocks.ts";
import { overlaps } from "../blocks/spans.ts";
import { HOLIDAY } from "./holidays.ts";
import { ORDINAL } from "./read-amount.ts";
import { ZONE_NAME, ZONE_OFFSET } from "./zones.ts";

const NAMES = "January|February|March|April|May|June|July|August|September|October|November|December";
const SHORT = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec";
export const MONTH = String.raw`(?:(?:${NAMES}|${NAMES.toUpperCase()})(?![A-Za-z])|(?:${SHORT}|${SHORT.toUpperCase()})(?![A-Za-z])(?:\.(?= \d))?)`;
/** In lower case, "may" and "march" are months only between a day and a year. */
const ANY_MONTH = `(?:${MONTH}|${NAMES.toLowerCase()}|${SHORT.toLowerCase()})`;
const WEEKDAY = "(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day";
const ON_WEEKDAY = String.raw`(?:(?:${WEEKDAY}|Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun)\.?,? (?:the )?)?`;
const DAY = String.raw`(?:3[01]|[12]\d|0?[1-9])(?: ?(?:st|nd|rd|th)|d)?\b`;
const DAYS = `${DAY}(?: ?[-–] ?${DAY}(?![:.]\\d| ?[AaPp]\\.?[Mm]\\b))?`;
const YEAR = String.raw`(?:1\d|20)\d\d\b`;
const ERA = String.raw`(?:BCE?|B\.C\.(?:E\.)?|AD|A\.D\.|CE)(?!\w)`;
const OF_YEAR = String.raw`(?:(?:,? ?|,? of )(?:\d{1,4} ${ERA}|${YEAR}(?![:]\d| ?(?:hrs|hours|local|UTC|Z)\b))|,? [1-9]\d\d(?=[,.] | and | the )|,? (?:last|this|next) year)`;
const ONES = "one|two|three|four|five|six|seven|eight|nine";
const HOUR_WORD = `(?:${ONES}|ten|eleven|twelve)`;
const capitalised = (words: string): string =>
  words.replace(/(?<=^|[|:])[a-z]/g, (one) => `[${one}${one.toUpperCase()}]`);
const COUNT = capitalised(
  String.raw`(?:\d+(?:\.\d)?|half an|an?|(?:twenty|thirty|forty|fifty|sixty|ninety)(?:[ -](?:${ONES}))?|(?:thir|four|fif|six|seven|eigh|nine)teen|${HOUR_WORD})`,
);
const LENGTH = `${COUNT}(?: and a half)? ?(?:second|sec|minute|min|hour|hr|day|week|fortnight|month|year|decade)s?(?: and a half)?`;
const PART_OF_DAY = "(?:morning|afternoon|evening|night)";

const ZONE = String.raw`(?:${ZONE_OFFSET}| ?${ZONE_NAME}| \(${ZONE_NAME}\)| local(?: time)?\b)`;
const MERIDIEM = String.raw`(?: ?[AaPp](?:\. ?[Mm]\b\.?|[Mm]\b)|(?<=:\d\d)[ap]\b)`;
const HOURS = String.raw`(?: ?(?:hours|hrs|h)\b)`;
const HH = String.raw`(?:[01]\d|2[0-3])`;
const COLON_CLOCK = String.raw`(?:2[0-4]|[01]?\d):[0-5]\d(?::[0-5]\d(?:[.,]\d{1,9})?)?(?!\d|:\d)`;
const TWELVE = String.raw`(?:1[0-2]|0?[1-9])(?:[:.][0-5]\d)?`;
export const BARE_HOUR = `(?:1[0-2]|[1-9]|${HOUR_WORD})`;
/** What shows that a number counts nothing. */
const ENDS_PHRASE = String.raw`[.,;:!?)](?!\d)| *$| (?:the|an?|and|but|when|after|as|while|with|in|on|we|I|he|she|it|they|there|our|sharp)\b`;
const CLOCK = String.raw`(?:(?:${COLON_CLOCK}|${TWELVE}|(?:1[0-2]|0?[1-9])[0-5]\d)${MERIDIEM}|${COLON_CLOCK}${HOURS}?|${HH}h[0-5]\d\b)`;
const NUMERIC = String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?/(?:\d{4}|\d\d)|\d\d?[.-]\d\d?[.-]${YEAR}|\d\d-\d\d-\d\d(?= \d\d?:)|(?<=\b[Oo]n )\d\d\.\d\d\.\d\d`;
const DATE = [
  String.raw`${ON_WEEKDAY}(?:${NUMERIC})(?![\d/]|\.\d)`,
  String.raw`\d\d?[-/]?${ANY_MONTH}[-/]?(?:\d{4}|\d\d)(?!\d)|\d{4}[-/ ]${MONTH}[-/ ]\d\d?\b(?![:,]? ?\d{4}|:)`,
  String.raw`${ON_WEEKDAY}(?:${DAYS}(?:\.| of| day of)? ${MONTH}(?! \d\d?\b(?![:.h]| ?[AaPp]\.?[Mm]))${OF_YEAR}?|${MONTH} (?:the )?${DAYS}(?!:\d|,\d{3}\b|%)${OF_YEAR}?)`,
  `${DAY} ${ANY_MONTH},? ${YEAR}|${ANY_MONTH} ${DAY}, ${YEAR}|${DAY}-${MONTH}`,
  `${MONTH}(?:,| of)? (?:\\d{1,4} ${ERA}|${YEAR}|(?:last|this|next) year)|${YEAR} ${MONTH}(?! ?\\d)`,
].join("|");
const after = (words: string): string => `(?<=\\b${capitalised(`(?:${words})`)}[ -]~?)`;
const LINE_HEAD = String.raw`(?<=(?:^|\|)[ \t>*_+•[~-]{0,8})`;

// The first that matches at a place is taken, so the longer come first.
const TIME = new RegExp(
  String.raw`(?=\w)(?<![A-Za-z\d$£€#]|\w[./_]|\w[:-](?=\d{4}\b(?!-\d\d-))|\d[,:](?=\d{3}|\d\d:\d\d:))(?:${[
    `(?:${LENGTH}|[Tt]he (?:day|night|week)) (?:before|after|prior to|following) (?:${DATE}|${CLOCK}${ZONE}?|${WEEKDAY}|${HOLIDAY}(?: ${YEAR})?|yesterday|tomorrow)`,
    String.raw`\d{4}-\d\d-\d\d[T ]${COLON_CLOCK}(?!${MERIDIEM}|(?! ?${ZONE_OFFSET}) ?[-–] ?${COLON_CLOCK})${ZONE}?|\d{8}T\d{4}(?:\d\d)?Z?|\d\d/${MONTH}/\d{4}:${COLON_CLOCK}${ZONE}?`,
    `${MONTH} ? ${DAY} ${COLON_CLOCK}(?: ${ZONE_NAME})? ${YEAR}`,
    DATE,
    `${after("from|between|from the|between the")}${DAY}(?= (?:to|and|until|through) (?:the )?${DAY}(?: of)? ${MONTH})|${MONTH}-${DAY}-${YEAR}`,
    `(?<=\\b[Ii]n )${LENGTH}(?=['’]? time|[.,;])(?<=\\bwill [^.]{1,80})`,
    `the ${ORDINAL}(?: (?:day )?of ${MONTH}(?:,? ${YEAR})?|[ -]century(?! ${ERA}))`,
    String.raw`${after("on|since|until")}\d\d?/\d\d?(?![\d/]| of )|${LINE_HEAD}\d\d?[/-]\d\d?(?=,? \d\d?:\d\d)|${LINE_HEAD}\d\d?/\d\d?(?= ?[:|–-] )`,
    String.raw`${YEAR}-(?:0[1-9]|1[0-2])(?![\w-])(?<=\b[Ii]n .{7})`,
    `${HOLIDAY}(?:,? (?:of )?${YEAR})?`,
    `${after("in|by|of|since|until|till|from|to|and|for|through|during|between|before|after|early|late|last|next|this|that|following|previous|mid")}(?:${NAMES})\\b(?! [A-Z][a-z]|['’]s)(?:(?<!(?:and|to|for|that) \\w+)|(?! (?:[a-z]+ed|paid|said|was|had|who|left|took|went)\\b))`,
    `(?:${CLOCK}(?!${ZONE_OFFSET})|${TWELVE}(?=[-–]${TWELVE}${MERIDIEM})) ?[-–—] ?${CLOCK}${ZONE}?|${CLOCK}${ZONE}?`,
    `${TWELVE}(?= (?:to|and|until|till) ${TWELVE}${MERIDIEM})${String.raw`(?<=\b(?:[Ff]rom|[Bb]etween) [\d.]{1,5})`}`,
    String.raw`${HH}[0-5]\d(?::[0-5]\d${ZONE}?|${HOURS}?${ZONE}|(?: ?hrs|h|L)\b|(?<=\b0\d{3}|\d{4}, \d{4}) hours\b)|(?:${HH}|\d)(?:\.[0-5]\d|h)${ZONE}|${HH}\.[0-5]\d(?: ?hrs|h)\b`,
    String.raw`(?<clock>${after("at|about|around|approximately")}${HH}[0-5]\d${HOURS}?|${after("at|at about|at around|from|until")}${HH}\.[0-5]\d${HOURS}?|${after("by|from|to|and|until|between|before|after")}(?:0\d|2[1-3])[0-5]\d${HOURS}?)\b`,
    `${after(`${PART_OF_DAY} at(?: about| around)?|tonight at`)}${BARE_HOUR}(?=${ENDS_PHRASE})|${after("at|at about|at around")}${BARE_HOUR}(?= (?:(?:this|that|last|yesterday|tomorrow|(?:on )?${WEEKDAY}) ${PART_OF_DAY}|tonight)\\b)`,
    String.raw`(?<=\d{4}-\d\d-\d\d |\d/\d{4} )${HH}\.[0-5]\d(?![\d%]|\.\d)`,
    String.raw`${LINE_HEAD}(?:(?:0\d|2[1-3])[0-5]\d|${HH}[0-5]\d hours|${HH}\.[0-5]\d(?=[*_\]]* ?[:–-] | [A-Z][a-z]{2}| *\|.*[a-z]{3} [a-z]))(?=[\s:*_\]|])`,
    capitalised(
      `(?:half|(?:a )?quarter|five|ten|twenty(?:-five)?) past (?:${HOUR_WORD}|\\d\\d?|midnight|noon)\\b(?: in the ${PART_OF_DAY}| at night)?|(?:a )?quarter to (?:${HOUR_WORD}|\\d\\d?|midnight|noon)\\b(?: in the ${PART_OF_DAY}| at night)?`,
    ),
    `(?:${TWELVE}|${HOUR_WORD})(?:(?: o['’]clock)?(?: in the (?:morning|afternoon|evening)| at night)| o['’]clock(?! position)|${MERIDIEM})`,
    String.raw`(?:12 )?(?:[Nn]oon|[Mm]idday|[Mm]idnight)\b${ZONE}?`,
    String.raw`(?:[Tt]he )?(?:(?:early|late|mid)[ -])?(?:(?:1\d|20)\d0['’]?s\b|\d\d?(?:st|nd|rd|th)[ -]century(?! ${ERA}))`,
    `(?:[Ss]pring|[Ss]ummer|[Aa]utumn|[Ff]all|[Ww]inter) (?:of )?${YEAR}|(?:[Ll]ast|[Nn]ext|[Tt]his|[Tt]hat) (?:spring|summer|autumn|fall|winter|weekend)\\b`,
    `(?:[Tt]he )?(?:first|second|third|fourth)[ -]quarter(?: (?:of )?${YEAR}|\\b(?! of))|Q[1-4] ${YEAR}`,
    String.raw`\d{1,4} ${ERA}|(?:AD|A\.D\.) \d{1,4}\b`,
    String.raw`(?<year>${YEAR}(?:[-–](?:${YEAR}|\d\d\b(?!-)))?)`,
    String.raw`(?<=\b[Ii]n )[2-9]\d\d(?=[,.] (?:[A-Z]|the |he )| (?:the|he|when) | and [A-Z])`,
    String.raw`(?:(?:[Ll]ast|[Nn]ext|[Tt]his(?: past| coming)?|[Tt]hat|[Tt]he (?:following|previous|next)) )?${WEEKDAY}(?: the ${DAY}| ${PART_OF_DAY})?\b`,
    String.raw`the ${DAY}(?= (?:at|around) \d)|${after("on|by|until|of|from|to|since")}the (?:3[01]|[12]\d|[1-9])(?:st|nd|rd|th)(?=[,.;:)]| (?:and|at|the|to|he|she|they|it|we|when|after|but|with|in|due)\b|$)`,
    String.raw`(?:[Yy]esterday|[Tt]oday|[Tt]omorrow|[Tt]onight)(?: ${PART_OF_DAY})?\b`,
    String.raw`(?:(?:[Tt]he |[Tt]hat )(?:next|following|previous|same)|(?<![Tt]he )[Ll]ast|[Nn]ext|[Tt]his|[Tt]hat) (?:day|week|month|year|${PART_OF_DAY})\b`,
    String.raw`${LENGTH} (?:later|earlier|ago|afterwards?|previously|before|after|prior(?: to)?)\b(?! than)|[Tt]he (?:day|night|week|year) (?:before|after|prior(?: to)?)\b`,
  ].join("|")})`.replaceAll(/(?<=[\w)}?]) (?=[\w(])/g, " +"),
  "gm",
);

/** What a number is the name of. */
const NAMED =
  /\b(?:v|version|release|build|flight|bus|route|room|no|number|model|port|error|code|issue|ticket|pr|rfc|iso|section|page|chapter|john|luke|matthew|genesis|verse|psalm|ratio(?: of)?|scale(?: of)?|score(?: of)?|titers?(?: of)?|titres?(?: of)?|dilution(?: of)?|upgraded to|took|lasted)\.? $/i;
/** What a number counts or measures. */
const COUNTED =
  /^(?:[.,:]\d|%|\+|°|[ -]?(?:percent|per|ft|feet|foot|rpm|mph|[kmc]m|[mkµ]?g|m[ls]?|k[wv]|[mg]b|psi|lbs?|iu|msl|agl|people|men|women|children|staff|ratio|scale|dilution)\b| (?:[A-Z]\w+ ){1,2}(?:Street|St|Avenue|Ave|Road|Rd|Drive|Boulevard)\b)/;
const PLURAL = /^ (?!(?:was|has|as|is|his|its|this|thus|across|towards|plus|perhaps)\b)[a-z]+s\b/;
const BEFORE_YEAR =
  /(?:\b(?:(in|since|during|the|an?|his|her|its|their|early|late|mid|year|fiscal|circa|c\.)|by|of|until|till|from|to|and|or|for|through|between|before|after|around|about|born|died)[\s-]+|[(–]|, |(?:^|[\n|])[\s#>*_•[-]*|[.!?] )$/i;

/** A line break within a sentence, as opposed to one before an entry's stamp. */
const SOFT_BREAK = new RegExp(
  String.raw`[\u00a0\u202f\u2009]|(?<=[a-z\d,]) {0,3}\n(?=[a-z])|(?<=\b(?:at|in|on|of|by|to|the|and|from|since|until|about|around|last|next|${MONTH}(?: \d\d?,)?)) {0,3}\n(?=\w)|(?<=\d) {0,3}\n(?=[AP]M\b|UTC\b|${MONTH} \d{4})`,
  "g",
);

/** The text with one space for each soft break, and the way back to its offsets. */
function unwrap(written: string): { text: string; toWritten(span: Span): Span } {
  const cuts: { at: number; removed: number }[] = [];
  const text = withLineFeeds(written).replace(SOFT_BREAK, (space: string, index: number) => {
    const removed = cuts.at(-1)?.removed ?? 0;
    if (space.length > 1) cuts.push({ at: index - removed, removed: removed + space.length - 1 });
    return " ";
  });
  const back = (offset: number): number =>
    offset + (cuts[firstIndex(cuts.length, (cut) => (cuts[cut]?.at ?? 0) >= offset) - 1]?.removed ?? 0);
  return { text, toWritten: ({ start, end }) => ({ start: back(start), end: back(end) }) };
}

/** Where a text has a date, a clock time or an offset from one. Code and addresses have none. */
export function findTimes(written: string): Span[] {
  const { verbatim } = readBlocks(written);
  const { text, toWritten } = unwrap(written);
  const found: Span[] = [];
  let hasDottedClocks = false;
  for (const { index: start, 0: words, groups = {} } of text.matchAll(TIME)) {
    const span = { start, end: start + words.length };
    const [before, next] = [text.slice(Math.max(0, start - 20), start), text.slice(span.end, span.end + 40)];
    if (overlaps(verbatim, toWritten(span))) continue;
    if (/^[\d.:-]+$/.test(words) && !/^\d{4}-\d\d-/.test(words) && NAMED.test(before)) continue;
    if (/^\d:\d\d$/.test(words) && /^ (?:ratio|scale|dilution)/.test(next)) continue;
    if (groups.clock && !/h/.test(words) && (COUNTED.test(next) || PLURAL.test(next))) continue;
    // "at 10.25" is a price, unless a date stands beside it or the text writes its clock times so.
    const isDated = start - (found.at(-1)?.end ?? -Infinity) < 20 || /^ on /.test(next);
    if (groups.clock && /^[12]\d\.\d\d$/.test(words) && !isDated && !hasDottedClocks) continue;
    hasDottedClocks ||= /^\d\d?\.\d\d(?![.\d])/.test(words);
    if (groups.year) {
      const [cue, isSure] = BEFORE_YEAR.exec(before) ?? [];
      if (cue === undefined || COUNTED.test(next) || (!isSure && PLURAL.test(next))) continue;
    }
    // "10:39 a.m. (1639 UTC)" is one time, said twice.
    const previous = found.at(-1);
    const isRestated = previous && start - previous.end <= 2 && before.endsWith("(") && next.startsWith(")");
    if (
      isRestated &&
      IS_ZONED_CLOCK.test(words) &&
      /\d:\d\d|[ap]\.?m\b|local|time/i.test(text.slice(previous.start, previous.end))
    )
      continue;
    found.push(span);
  }
  return found.map(toWritten);
}

const IS_ZONED_CLOCK = new RegExp(String.raw`^\d[\d:.]+${MERIDIEM}?${ZONE}$`);
