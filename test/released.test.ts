// What release be6d766 wrote, in released/, must open whole in every later one.
//   classifier/    a one-layer encoder that its `ere train` fitted to examples/labelled.jsonl
//   adapter/       its llmere-small
//   *.jsonl        the graphs that it extracted with those two, and with its builtin
//   readme.txt     its README
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readDocuments } from "erekit";
import { expect, test } from "vitest";
import { checkPage } from "./support/check-page.ts";
import { parseLines, runEre, SLOW, scratchFolder } from "./support/ere.ts";
import { blocksOf } from "./support/manual.ts";

const scratch = scratchFolder();
const released = (name: string) => join(import.meta.dirname, "released", name);
const graphsOf = (model: string) => parseLines(readFileSync(released(`${model}.jsonl`), "utf8"));

test.each(["builtin", "classifier", "adapter"])("the graphs of %s are read whole", async (model) => {
  expect(await Array.fromAsync(readDocuments([released(`${model}.jsonl`)]))).toEqual(graphsOf(model));
});

function extractWith(model: string, documents: unknown[]) {
  const input = scratch.write(`${model}.jsonl`, documents);
  const { status, stdout, stderr } = runEre([
    "extract",
    input,
    "--model",
    released(model),
    "--tasks",
    "causal",
  ]);
  expect(status, stderr).toBe(0);
  return parseLines(stdout);
}

/** Each link's confidence, by its document and the words that it joins. */
const linksOf = (graphs) =>
  Object.fromEntries(
    graphs.flatMap(({ id, mentions, relations }) => {
      const words = (end) => mentions.find((mention) => mention.id === end).text;
      return relations.map(({ source, label, target, confidence }) => [
        `${id}: ${words(source)} ${label} ${words(target)}`,
        confidence,
      ]);
    }),
  );

/** Runtimes and processors round differently, which may move a doubtful link across its threshold. */
function expectSureLinks(now, before, tolerance: number) {
  const found = linksOf(now);
  const sure = Object.entries(linksOf(before)).filter(([, confidence]) => confidence > 0.3);
  expect(sure.length).toBeGreaterThan(5);
  for (const [link, confidence] of sure)
    expect(Math.abs(found[link] - confidence), link).toBeLessThan(tolerance);
}

test("a classifier's folder finds the same events and links", () => {
  const before = graphsOf("classifier");
  const now = extractWith(
    "classifier",
    before.map(({ id, text }) => ({ id, text })),
  );
  // The rules now add times to those of any tagger, so its links are compared on the mentions that it had.
  const eventsOf = ({ mentions }) =>
    mentions.flatMap(({ start, end, kind }) => (kind === "event" ? { start, end } : []));
  expect(now.map(eventsOf)).toEqual(before.map(eventsOf));
  const given = before.map(({ version, id, text, mentions }) => ({ version, id, text, mentions }));
  expectSureLinks(extractWith("classifier", given), before, 0.02);
});

test(
  "an adapter's folder finds the same links",
  () => {
    const before = graphsOf("adapter");
    const given = before.map(({ version, id, text, mentions }) => ({ version, id, text, mentions }));
    expectSureLinks(extractWith("adapter", given), before, 0.15);
  },
  SLOW,
);

test.skipIf(process.platform === "win32")(
  "the programs of its README run",
  async () => {
    // The graph that it shows is that of the model which it shipped.
    const programs = blocksOf("test/released/readme.txt").filter(({ mark }) => mark !== "output of");
    expect(programs.map(({ language }) => language)).toEqual(["sh", "sh", "sh", "js"]);
    await checkPage("README.md", programs, scratch.path("readme"));
  },
  SLOW,
);
