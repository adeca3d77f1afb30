import { writeFileSync } from "node:fs";
import { viewGraph } from "@erekit/extract";
import { mavenEreScheme } from "@erekit/formats";
import { type DocumentInput, extract, readDocuments } from "erekit";
import { describe, expect, it } from "vitest";
import { carelessModel } from "./support/careless-model.ts";
import { scratchFolder } from "./support/ere.ts";
import { makeEmail, makePdf, makeWord, paragraph, type Words, wordTable } from "./support/make-files.ts";

/** It passes midnight. */
const ENTRIES = [
  { day: "2024-02-29", clock: "23:41", words: "The certificate expired." },
  { day: "2024-02-29", clock: "23:58", words: "The gateway rejected all logins." },
  { day: "2024-03-01", clock: "00:12", words: "A monitor alerted the team." },
  { day: "2024-03-01", clock: "00:47", words: "An engineer renewed the certificate." },
];
type Entry = (typeof ENTRIES)[number];

const TIMELINE = [
  "2024-02-29T23:41Z expired",
  "2024-02-29T23:58Z rejected",
  "2024-03-01T00:12Z alerted",
  "2024-03-01T00:47Z renewed",
];

async function timelineOf(input: string | DocumentInput): Promise<string[]> {
  const { timeline, unordered } = viewGraph(await extract(input, { model: carelessModel() }), mavenEreScheme);
  expect(unordered).toEqual([]);
  return timeline.map(({ when, mentions }) => `${when} ${mentions[0].text}`);
}

const ENDING = "\n\n## Action items\n\n- Have certificates rotated by a job.\n\n## Lessons Learned\n";
const report = (body: string): string =>
  `# Login outage\n\n## Timeline\n\nAll times in UTC.\n\n${body}${ENDING}`;
const lines = (entries: Entry[], write: (entry: Entry) => string): string => entries.map(write).join("\n");

const LAYOUTS: Record<string, (entries: Entry[]) => string> = {
  "a table": (entries) =>
    report(
      `| Time | Event |\n| --- | --- |\n${lines(entries, ({ day, clock, words }) => `| ${day} ${clock} | ${words} |`)}`,
    ),
  "a table with its times last": (entries) =>
    `| Event | Time (UTC) | Date |\n|-|-|-|\n${lines(entries, ({ day, clock, words }) => `| ${words} | ${clock} | ${day} |`)}`,
  bullets: (entries) => report(lines(entries, ({ day, clock, words }) => `- **${day} ${clock}** – ${words}`)),
  headings: (entries) =>
    report(lines(entries, ({ day, clock, words }) => `### ${day}, ${clock}\n\n${words}\n`)),
  "a log": (entries) => lines(entries, ({ day, clock, words }) => `${day}T${clock}Z INFO ${words}`),
};
const ORDERS = { "in order": [0, 1, 2, 3], "latest first": [3, 2, 1, 0], shuffled: [2, 0, 3, 1] };

const [ZONE, ACTION] = ["All times in UTC.", "Have certificates rotated by a job."];
const page = (body: string): string =>
  `<h1>Login outage</h1><p>${ZONE}</p>${body}<h2>Action items</h2><ul><li>${ACTION}</ul>`;
const htmlTable = (entries: Entry[]): string =>
  page(
    `<table><tr><th>Time<th>Event${lines(entries, ({ day, clock, words }) => `<tr><td>${day}<br>${clock}<td>${words}`)}</table>`,
  );

const FILES: Record<string, (entries: Entry[]) => string | Uint8Array> = {
  "table.html": (entries) => `<nav><a href="/">We launched a shop</a></nav>${htmlTable(entries)}`,
  "list.html": (entries) =>
    page(
      `<ul>${lines(entries, ({ day, clock, words }) => `<li><time>${day} ${clock}</time> <a href="#">${words}</a>`)}</ul>`,
    ),
  "table.docx": (entries) =>
    makeWord(
      paragraph("Login outage", "Heading1") +
        paragraph(ZONE) +
        wordTable([
          ["Event", "Time"],
          ...entries.map(({ day, clock, words }) => [words, `${day}\n${clock}`]),
        ]) +
        paragraph("Action items", "Heading2") +
        paragraph(ACTION),
    ),
  "table.pdf": (entries) => {
    const rows = entries.map(({ day, clock, words }, at): Words[] => [
      [50, 100 + 36 * at, day],
      [50, 112 + 36 * at, clock],
      [150, 106 + 36 * at, words],
    ]);
    return makePdf([
      [[50, 50, "Login outage", 20], [50, 75, ZONE], ...rows.slice(0, 2).flat()],
      [...rows.slice(2).flat(), [50, 270, "Action items", 14], [50, 290, `• ${ACTION}`]],
    ]);
  },
  "table.eml": (entries) => makeEmail(htmlTable(entries), { "Content-Type": "text/html" }),
  "plain.eml": (entries) =>
    makeEmail(`${ZONE}\n\n${lines(entries, ({ day, clock, words }) => `    ${day} ${clock}  ${words}`)}`, {
      Subject: "Login outage",
      Date: "Mon, 4 Mar 2024 09:00:00 +0100",
    }),
  "gateway.log": LAYOUTS["a log"] as (entries: Entry[]) => string,
};
const scratch = scratchFolder();

describe("one incident gives one timeline", () => {
  describe.each(Object.entries(FILES))("in the file %s", (name, write) => {
    it.each(Object.entries(ORDERS))("%s", async (_, order) => {
      writeFileSync(scratch.path(name), write(order.map((index) => ENTRIES[index] as Entry)));
      const documents = await Array.fromAsync(readDocuments([scratch.path(name)]));
      expect(await Promise.all(documents.map(timelineOf))).toEqual([TIMELINE]);
    });
  });

  describe.each(Object.entries(LAYOUTS))("as %s", (_, write) => {
    it.each(Object.entries(ORDERS))("%s", async (_, order) => {
      expect(await timelineOf(write(order.map((index) => ENTRIES[index] as Entry)))).toEqual(TIMELINE);
    });

    it("with Windows line ends", async () => {
      expect(await timelineOf(write(ENTRIES).replaceAll("\n", "\r\n"))).toEqual(TIMELINE);
    });
  });

  it.each([
    ["bullets", ({ clock, words }: Entry) => `- ${clock} ${words}`],
    ["headings", ({ clock, words }: Entry) => `### ${clock}\n\n${words}\n`],
    ["lines", ({ clock, words }: Entry) => `[${clock}] ${words}`],
    ["lines of their own", ({ clock, words }: Entry) => `**${clock}**\n\n${words}\n`],
  ])("as %s with clocks alone, under a title with the day", async (_, write) => {
    const text = report(lines(ENTRIES, write)).replace("Login outage", "Login outage of 29 February 2024");
    expect(await timelineOf(text)).toEqual(TIMELINE);
  });
});
