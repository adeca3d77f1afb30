import { byPosition, EreError, type EventDocument, type Mention, type Problem } from "@erekit/ere-types";
import { isFiner } from "./calendar.ts";
import type { Context, Resolution } from "./context.ts";
import { parseDate } from "./parse-date.ts";
import { type Period, readPeriod, writePeriod } from "./period.ts";
import { readClock } from "./read-clock.ts";
import { orderOf } from "./read-date.ts";
import { namesPart, resolveTime, tidy } from "./resolve-time.ts";
import { looksOf, readingOrder, wordsOf } from "./surroundings.ts";

export interface ResolvedTime extends Resolution {
  readonly mention: Mention;
}

export interface ResolvedTimes {
  readonly times: readonly ResolvedTime[];
  readonly problems: readonly Problem[];
}

/** Resolves each time mention against the document's date and the times before it. Given values are kept. */
export function resolveTimes({ text, date, mentions = [] }: EventDocument): ResolvedTimes {
  const problems: Problem[] = [];
  const written = readWritten(date, problems);
  const all = mentions.filter(({ kind }) => kind === "time").sort(byPosition);
  const orders = new Set(
    [date ?? "", ...all.map((time) => time.text)].flatMap((words) => orderOf(words) ?? []),
  );
  const order = orders.size === 1 ? [...orders][0] : undefined;

  let story: { period: Period; isSetting: boolean; end: number } | undefined;
  let firstZone: string | undefined;
  const times = readingOrder(all, text).map(({ mention, isCompletedByLast }): ResolvedTime => {
    const words = tidy(wordsOf(mention, text));
    const gap = story && mention.start - story.end;
    const isSameParagraph =
      gap !== undefined && gap < 1000 && !/\n\s*\n|\n[ \t]/.test(text.slice(story?.end, mention.start));
    const context: Context = {
      id: mention.id,
      written,
      anchor: story?.period,
      isAnchorNear: isCompletedByLast || Boolean(story?.isSetting && isSameParagraph),
      looks: isCompletedByLast ? "up-to" : looksOf(mention, text),
      order,
    };
    const found: Resolution =
      mention.value === undefined
        ? resolveTime(words, context)
        : {
            value: mention.value,
            period: readPeriod(mention.value),
            isPart: namesPart(words),
            isStated: true,
          };
    const { period } = found;
    if (period) {
      const isSetting = isFiner(period.unit, "year") && Boolean(found.isStated || context.isAnchorNear);
      story = { period, isSetting, end: mention.end };
    }

    const { zone } = readClock(words).clock ?? {};
    firstZone ??= zone;
    const value = found.value ?? (period && writePeriod(period));
    // Clock times are kept as written, so those of another zone cannot be compared.
    return { ...found, mention, value, period: zone && zone !== firstZone ? undefined : period };
  });

  const [first, ...others] = times.filter(({ isAmbiguous }) => isAmbiguous);
  if (first) {
    const { text: words, start } = first.mention;
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    const message = `${JSON.stringify(words)} at character ${start}${more} could have the day or the month first, and so has neither. Write the month by name, or give the mention a value`;
    problems.push({ code: "ambiguous-date", message });
  }
  return { times, problems };
}

function readWritten(date: string | undefined, problems: Problem[]): Period | undefined {
  if (!date?.trim()) return undefined;
  try {
    return readPeriod(parseDate(date));
  } catch (error) {
    if (!(error instanceof EreError)) throw error;
    problems.push({ code: "unreadable-date", message: `${error.message} No time was resolved from it.` });
    return undefined;
  }
}
