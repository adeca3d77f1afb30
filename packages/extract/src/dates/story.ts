import type { Mention, Span } from "@erekit/ere-types";
import type { Stamp } from "../blocks/find-stamps.ts";
import { isFiner, startOf } from "./calendar.ts";
import type { Context, Resolution } from "./context.ts";
import { type Period, periodAt } from "./period.ts";
import { sentenceOf } from "./sentence-of.ts";

/** A time that has been read, and where. */
interface Told {
  readonly period: Period;
  readonly mention: Mention;
  /** It sets the scene for the rest of its paragraph. */
  readonly isSetting: boolean;
}

export type Bearings = Pick<Context, "anchor" | "isAnchorNear" | "today" | "quarter"> & {
  readonly place: "stamp" | "entry" | "prose";
};

/** Follows a text from time to time, and says what each counts from. */
export interface Story {
  bearings(mention: Mention): Bearings;
  /** Takes note of the time whose bearings were last asked for. */
  tell(mention: Mention, found: Resolution, context: Context): void;
}

const OFFSET_FROM = /\b(?:before|after|prior to)$/;
/** What a report calls the thing that it is about. */
const SUBJECT = /^\s+(?:the|this) (?:accident|incident|event|crash|outage|injury)\b/;
/** How many earlier times are searched for the event that an offset names. */
const LOOK_BACK = 30;

const YEAR_BEFORE = /^(?:an? |the )?year[ -](?:ago|earlier)/i;

function hasFigures(mention: Span, text: string): boolean {
  const { start, end } = sentenceOf(mention, text);
  return /[$£€%]|\d (?:[mb]illion|per ?cent)|\b(?:quarter|results)\b/.test(text.slice(start, end));
}

const isDay = ({ unit }: Period): boolean => !isFiner("day", unit);

export function followStory(text: string, stamps: readonly Stamp[], isDated: boolean): Story {
  const stampOf = new Map(stamps.flatMap((stamp) => stamp.times.map((time) => [time, stamp] as const)));
  const told: Told[] = [];
  /** The stamps whose parts the reading is in, the innermost last. */
  const open: (Told & { readonly stamp: Stamp })[] = [];
  let lastStamp: (typeof open)[number] | undefined;
  let main: Told | undefined;
  let aside: (Told & { readonly until: number }) | undefined;
  let opening: Told | undefined;
  let quarter: string | undefined;

  function beforeStamp(stamp: Stamp): Told | undefined {
    if (lastStamp?.stamp === stamp) return lastStamp;
    const isLeadIn =
      main &&
      isDay(main.period) &&
      main.mention.start >= (lastStamp?.stamp.end ?? 0) &&
      stamp.start - main.mention.end < 300 &&
      !text.slice(main.mention.end, stamp.start + 1).includes("\n#");
    if (isLeadIn) return main;
    return (stamp.continues ? lastStamp : undefined) ?? open.at(-1) ?? lastStamp;
  }

  /** "two days after the fire" counts from the time in the sentence that told of the fire. */
  function named({ end }: Span): Told | undefined {
    const words = text.slice(end, end + 50);
    const [phrase = ""] = /^(?:\s+[\w'’-]+){1,3}/.exec(words) ?? [];
    const stems = (phrase.match(/\b(?!(?:they|their|this|that|were|been|being)\b)[a-z]{4,}/g) ?? []).map(
      (word) => word.slice(0, 5),
    );
    const tells = told.slice(-LOOK_BACK).filter(({ mention }) => {
      const sentence = sentenceOf(mention, text);
      const words = text.slice(sentence.start, Math.min(sentence.end, end)).toLowerCase();
      return (
        !OFFSET_FROM.test(mention.text) && sentence.end < end && stems.some((stem) => words.includes(stem))
      );
    });
    const first = tells[0] && sentenceOf(tells[0].mention, text);
    return (
      tells.findLast(({ mention }) => mention.start < (first?.end ?? 0)) ??
      (SUBJECT.test(words) ? opening : undefined)
    );
  }

  return {
    bearings(mention) {
      while (mention.start >= (open.at(-1)?.stamp.end ?? Infinity)) {
        open.pop();
        main = open.at(-1) ?? main;
      }
      const stamp = stampOf.get(mention);
      if (stamp) {
        const from = beforeStamp(stamp);
        return {
          anchor: (from ?? opening ?? main)?.period,
          isAnchorNear: from !== undefined,
          place: "stamp",
        };
      }

      const inner = open.at(-1);
      const isToday = inner && isDay(inner.period) && !(inner.stamp.kind === "title" && isDated);
      const today = isToday
        ? periodAt(startOf(inner.period.start, "day"), "day", inner.period.frame)
        : undefined;
      const place = inner?.stamp.kind === "entry" ? "entry" : "prose";
      const namesEvent =
        OFFSET_FROM.test(mention.text) && /^\s+[a-z]/i.test(text.slice(mention.end, mention.end + 4));
      const from = namesEvent ? named(mention) : aside && mention.start < aside.until ? aside : main;
      const gap = from ? text.slice(from.mention.end, Math.min(mention.start, from.mention.end + 1000)) : "";
      // In a dated report, "in July 1997" is background, and a day named in full starts a story.
      const isNear =
        from?.isSetting &&
        (!isDated || isDay(from.period)) &&
        gap.length < 1000 &&
        !/\n\s*\n|\n[ \t]/.test(gap);
      return {
        anchor: from?.period,
        isAnchorNear: Boolean(isNear || (inner && isFiner(inner.period.unit, "year"))),
        today,
        quarter: quarter && hasFigures(mention, text) ? quarter : undefined,
        place,
      };
    },

    tell(mention, { period, value = "", isStated }, { isAnchorNear, looks }) {
      // A comparison with the year before moves nothing on.
      if (
        isDated &&
        YEAR_BEFORE.test(text.slice(mention.start, mention.end + 8)) &&
        hasFigures(mention, text)
      )
        return;
      if (/^\d{4}-Q/.test(value)) {
        if (looks !== "ahead" && !/year|\d{4} (?:period|quarter)/.test(mention.text)) quarter = value;
      } else if (/^P[69]M$|-H\d$/.test(value) || (period?.unit === "year" && mention.text.includes("the")))
        quarter = undefined;
      if (!period || (period.frame.id === `from ${mention.id}` && OFFSET_FROM.test(mention.text))) return;
      const now = {
        period,
        mention,
        isSetting: isFiner(period.unit, "year") && Boolean(isStated || isAnchorNear),
      };
      told.push(now);
      const stamp = stampOf.get(mention);
      if (stamp && stamp.kind !== "dateline") {
        if (open.at(-1)?.stamp === stamp) open.pop();
        lastStamp = { ...now, stamp };
        open.push(lastStamp);
      } else if (
        main &&
        ((aside && mention.start < aside.until && !isStated) || isAside(now, main.period, looks, text))
      ) {
        aside = { ...now, until: sentenceOf(mention, text).end };
        return;
      }
      [main, aside] = [now, undefined];
      const refines =
        opening?.period.unit === "day" &&
        isFiner(period.unit, "day") &&
        mention.start < sentenceOf(opening.mention, text).end;
      if (refines || (!opening && isDay(period) && period.frame.knows !== "clock")) opening = now;
    },
  };
}

/** Background and plans are told in passing, and the story goes on from where it was. */
function isAside({ period, mention }: Told, reached: Period, looks: Context["looks"], text: string): boolean {
  if (/\b(?:before|prior|prior to)$/.test(mention.text)) return true;
  if (period.frame !== reached.frame)
    return reached.frame.knows === "year" && period.frame.knows === "weekday";
  const isModifier =
    /^\d{4}$/.test(mention.text) &&
    /\b(?:the|an?|his|her|its|their) $/i.test(text.slice(Math.max(0, mention.start - 7), mention.start));
  if (isModifier) return isFiner(reached.unit, "year");
  return looks === "back" ? period.end <= reached.start : looks === "ahead" && period.start >= reached.end;
}
