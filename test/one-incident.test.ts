import { viewGraph } from "@erekit/extract";
import { mavenEreScheme } from "@erekit/formats";
import { type DocumentInput, extract } from "erekit";
import { describe, expect, it } from "vitest";
import { carelessModel } from "./support/careless-model.ts";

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

describe("one incident gives one timeline", () => {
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
