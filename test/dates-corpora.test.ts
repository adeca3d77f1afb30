// The figures of docs/dates.md. No rule was written from any of these texts but MATRES's dev split.
import type { EventDocument, Mention, Span } from "@erekit/ere-types";
import { addTimes, extract, resolveTimes } from "@erekit/extract";
import { type ParsedResult, parse } from "chrono-node/en";
import { readDocuments } from "erekit";
import { expect, it } from "vitest";
import { readOwnLabels } from "../training/builtin/field/read-field.ts";
import { carelessModel } from "./support/careless-model.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { readWikiWars } from "./support/wikiwars.ts";

/** Thirty of the 75 post-mortems with three or more clock times in items or rows, drawn by a hash of their source. */
const HELD_OUT =
  "002 003 004 049 056 057 060 063 064 065 072 082 083 084 089 218 233 238 239 248 256 283 291 292 295 297 298 314 392 398"
    .split(" ")
    .map((number) => `postmortem-m0${number}`);

type Valued = Span & { readonly value?: string | undefined };

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;
const timesOf = ({ mentions = [] }: EventDocument): Mention[] =>
  mentions.filter(({ kind }) => kind === "time");

/** How many of the annotators' times get exactly their value, when their spans are given. */
function countExact(documents: readonly EventDocument[]): { exact: number; of: number } {
  const hits = documents.flatMap((gold) => {
    const expected = new Map(timesOf(gold).map(({ id, value }) => [id, value]));
    const mentions = timesOf(gold).map(({ value: _, ...mention }) => mention);
    return resolveTimes({ ...gold, mentions }).times.map(
      ({ mention, value }) => value === expected.get(mention.id),
    );
  });
  return { exact: hits.filter(Boolean).length, of: hits.length };
}

/** From plain text: a time is right if it overlaps an annotated one, not yet matched, with the same value. */
function lenientF1(documents: readonly EventDocument[], find: (text: string) => Valued[]): number {
  let [right, total] = [0, 0];
  for (const document of documents) {
    const [gold, found] = [new Set(timesOf(document)), find(document.text)];
    total += gold.size + found.length;
    for (const { start, end, value } of found) {
      const match = gold
        .values()
        .find((time) => time.start < end && start < time.end && time.value === value);
      if (match && gold.delete(match)) right++;
    }
  }
  return percent(2 * right, total);
}

/** The day on which WikiWars' articles were saved. */
const SAVED = { instant: new Date("2009-12-19T17:00Z"), timezone: 0 };

/** Down to the finest field that chrono is sure of. */
function chronoValue({ start }: ParsedResult): string {
  const length = start.isCertain("hour")
    ? 16
    : start.isCertain("day") || start.isCertain("weekday")
      ? 10
      : start.isCertain("month")
        ? 7
        : 4;
  const [year, month, day, hour, minute] = (["year", "month", "day", "hour", "minute"] as const).map(
    (field) => String(start.get(field)).padStart(2, "0"),
  );
  return `${year}-${month}-${day}T${hour}:${minute}`.slice(0, length);
}

/** The clock time at the head of an item or in a row, read by a pattern that shares nothing with the rules. */
function clockOfLine(line: string): string | undefined {
  const [, hour, minute, half] =
    /^\s*(?:(?:[-*+–]|\d+\.) [^a-z]*?(?:\b[A-Z][a-z]{2,8}\b[^a-z]*?(?:st|nd|rd|th)?[^a-z]*?){0,2}?|\|(?:[^|]*\|)*?[\s\d*~-]*?)(?<![\d:])(\d\d?):(\d\d)(?::\d\d)?(?: ?([AaPp])\.?[Mm]\b)?/.exec(
      line,
    ) ?? [];
  if (!hour) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return `T${String(hours).padStart(2, "0")}:${minute}`;
}

describeWithData("dates in real texts", () => {
  it("events in a stamped row or item have its time, whatever the model chooses", async () => {
    const passages = Object.values(await readOwnLabels(dataPath())).flat();
    const counts = { events: 0, stamped: 0, labelled: 0, asLabelled: 0 };
    for (const id of HELD_OUT) {
      const { text, date, mentions: gold = [] } = passages.find((one) => one.id === id) as EventDocument;
      const tagger = async () => ({ sentences: [], mentions: gold.map(({ when: _, ...event }) => event) });
      const { mentions = [] } = await extract({ text, date }, { model: { ...carelessModel(), tagger } });
      for (const event of gold) {
        const [line = ""] = text.slice(text.lastIndexOf("\n", event.start) + 1).split("\n", 1);
        const clock = clockOfLine(line);
        if (!clock) continue;
        const { when = "" } = mentions.find(({ id }) => id === event.id) ?? {};
        counts.events++;
        if (when.includes(clock)) counts.stamped++;
        if (event.when) counts.labelled++;
        if (event.when && when.includes(event.when.replace("XXXX", ""))) counts.asLabelled++;
      }
    }
    expect(counts).toMatchInlineSnapshot(`
      {
        "asLabelled": 268,
        "events": 379,
        "labelled": 273,
        "stamped": 373,
      }
    `);
  });

  it("values on MATRES's sources", async () => {
    const read = async (split: string) =>
      countExact(await Array.fromAsync(readDocuments([dataPath("matres")], { split })));
    expect({ dev: await read("dev"), test: await read("test") }).toMatchInlineSnapshot(`
      {
        "dev": {
          "exact": 472,
          "of": 579,
        },
        "test": {
          "exact": 109,
          "of": 138,
        },
      }
    `);
  });

  it("values on WikiWars, beside chrono alone", () => {
    const articles = readWikiWars();
    const byRules = (text: string): Valued[] =>
      resolveTimes({ version: 1, id: "d", text, mentions: addTimes(text, []) }).times.map(
        ({ mention, value }) => ({ ...mention, value }),
      );
    const byChrono = (text: string): Valued[] =>
      parse(text, SAVED).map((result) => ({
        start: result.index,
        end: result.index + result.text.length,
        value: chronoValue(result),
      }));
    expect({
      rules: { ...countExact(articles), f1: lenientF1(articles, byRules) },
      chrono: {
        exact: articles.flatMap(timesOf).filter(({ text, value }) => byChrono(text)[0]?.value === value)
          .length,
        f1: lenientF1(articles, byChrono),
      },
    }).toMatchInlineSnapshot(`
      {
        "chrono": {
          "exact": 583,
          "f1": 28.3,
        },
        "rules": {
          "exact": 2034,
          "f1": 70.2,
          "of": 2591,
        },
      }
    `);
  });
});
