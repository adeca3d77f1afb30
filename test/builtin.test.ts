import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { score } from "@erekit/scoring";
import { findConflicts } from "@erekit/transitivity";
import { createExtractor, type Extractor, extract, extractAll, readDocuments } from "erekit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { storm } from "./support/documents.ts";
import { parseLines, ROOT, runEre, SLOW, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
let extractor: Extractor;
beforeAll(async () => {
  extractor = await createExtractor();
});
afterAll(() => extractor.close());

async function read(text: string) {
  const graph = await extractor.extract({ version: 1, id: "d", text });
  const words = new Map(graph.mentions.map(({ id, text }) => [id, text]));
  const links = graph.relations.map(
    ({ source, label, target }) => `${words.get(source)} ${label} ${words.get(target)}`,
  );
  return { ...graph, links, causal: links.filter((link) => /CAUSE|PRECONDITION/.test(link)) };
}

describe("the built-in model", () => {
  test.each([
    ["She left after he called.", "called BEFORE left"],
    ["He called after she left.", "left BEFORE called"],
    ["She left before he called.", "left BEFORE called"],
    ["She left because he called.", "called CAUSE left"],
    ["She left, so he called.", "left CAUSE called"],
  ])("reads %j as %s", async (text, link) => {
    expect((await read(text)).links).toContain(link);
  });

  test("leaves unrelated events unlinked", async () => {
    const { mentions, causal } = await read("A baker in Lyon won a prize. In Osaka, a train derailed.");
    expect(mentions.map(({ text }) => text)).toEqual(["won", "derailed"]);
    expect(causal).toEqual([]);
  });

  test.each([
    ["The airline denied that the delay caused the cancellation.", []],
    ["The crash was not caused by the fog.", []],
    ["The airline confirmed that the delay caused the cancellation.", ["delay CAUSE cancellation"]],
  ])("takes no denied cause from %j", async (text, causal) => {
    expect((await read(text)).causal).toEqual(causal);
  });

  test("takes a fault for an event, and gives phrases, dates and key events", async () => {
    const { text, mentions, causal } = await read(
      "On 4 March 2024 at 14:05, the checkout service crashed because of a bug in the parser. It was restarted the next day.",
    );
    const { crashed, restarted } = Object.fromEntries(mentions.map((mention) => [mention.text, mention]));
    expect(causal).toContain("bug CAUSE crashed");
    expect([crashed, restarted]).toMatchObject([
      { when: "2024-03-04T14:05", key: true },
      { when: "2024-03-05" },
    ]);
    expect(text.slice(crashed.phrase.start, crashed.phrase.end)).toContain("service crashed");
  });

  test("marks what did not happen", async () => {
    const { mentions } = await read("No leak occurred. They closed the valve to prevent a fire.");
    const statuses = Object.fromEntries(mentions.map(({ text, status }) => [text, status ?? "happened"]));
    expect(statuses).toMatchObject({ leak: "negated", closed: "happened", fire: "hypothetical" });
  });

  test("keeps exact offsets, and gives an empty graph for an empty text", async () => {
    const { text, mentions } = await read("🔥 Cafe\u0301 staff\r\nevacuated the hall on 5 March 2024.");
    expect(mentions.map(({ start, end }) => text.slice(start, end))).toEqual(["evacuated", "5 March 2024"]);
    expect(await extract("")).toMatchObject({ mentions: [], relations: [], clusters: [] });
  });

  test("keeps given mentions, and is not swayed by given labels", async () => {
    const graph = await extractor.extract(storm);
    expect(graph.mentions).toEqual(storm.mentions);
    expect(await extractor.extract({ ...storm, relations: [], clusters: [["storm", "sang"]] })).toEqual(
      graph,
    );
  });

  test("gives a long text a graph with no contradiction and a bounded number of links", async () => {
    const { mentions, relations, clusters } = await read(
      readFileSync("examples/story.txt", "utf8").repeat(30),
    );
    expect(mentions.length).toBeGreaterThan(300);
    expect(relations.length).toBeLessThan(100 * mentions.length);
    expect(findConflicts(relations, { clusters })).toEqual([]);
  });

  test.each([
    ["builtin", 110],
    ["llmere-small", 15],
  ])("%s ships in under %d MB", (name, megabytes) => {
    const folder = join(ROOT, "packages/erekit/models", name);
    expect(
      readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0),
    ).toBeLessThan(megabytes * 1e6);
  });
});

describe("ere extract", () => {
  const story = scratch.write("story.txt", "The dam broke yesterday, so the town flooded.");

  test("counts dates from --date and never from today, offline and with an empty cache", () => {
    const env = { ERE_CACHE: scratch.path("cache"), HF_ENDPOINT: "http://127.0.0.1:9", PATH: "" };
    const times = (...args: string[]) =>
      parseLines(runEre(["extract", story, ...args], { env }).stdout)[0].mentions.filter(
        ({ kind }) => kind === "time",
      );
    expect(times("--date", "1 March 2024")).toMatchObject([{ text: "yesterday", value: "2024-02-29" }]);
    expect(times()[0].value).toBeUndefined();
  });

  test("--min-confidence trades links for certainty", () => {
    const confidences = (least: string) =>
      parseLines(
        runEre(["extract", "examples/story.txt", "--min-confidence", least]).stdout,
      )[0].relations.map(({ confidence }) => confidence);
    expect(Math.min(...confidences("0.8"))).toBeGreaterThanOrEqual(0.8);
    expect(confidences("0.05").length).toBeGreaterThan(confidences("0.8").length);
  });

  test("an empty file is an empty graph", () => {
    expect(parseLines(runEre(["extract", scratch.write("empty.txt", "")]).stdout)).toMatchObject([
      { id: "empty", mentions: [] },
    ]);
  });

  test(
    "llmere-small relates the events that builtin finds",
    () => {
      const [{ relations }] = parseLines(
        runEre(["extract", "examples/story.txt", "--model", "llmere-small"]).stdout,
      );
      expect(relations.map(({ label }) => label)).toEqual(expect.arrayContaining(["BEFORE", "CAUSE"]));
    },
    SLOW,
  );

  test.each([
    [["--model", "bultin"], 'There is no model "bultin"'],
    [["--tasks", "casual"], 'no task "casual"'],
    [["--model", "llmere-small", "--layout", "paper"], "Leave out --layout"],
    [["--date", "01/02/2024"], "01/02/2024"],
    [["-o", story], "is also an input"],
  ])("refuses %j with status 2", (args, message) => {
    expect(runEre(["extract", story, ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describeWithData("the built-in model on corpora that it was not trained on", () => {
  test.each([
    ["maven-ere/causal/test.jsonl", undefined, "causal", 0.33],
    ["matres", "test", "temporal", 0.74],
  ])("%s", async (path, split, task, floor) => {
    const gold = () => readDocuments([dataPath(path)], { split });
    const { tasks, notes } = await score(extractAll(gold()), gold());
    expect(tasks[task].f1).toBeGreaterThan(floor);
    expect(notes.map(({ code }) => code)).not.toContain("trained-on");
  });
});

describeWithData("the built-in model on the field set's dev passages, from plain text", () => {
  test("reaches its stated figures", async () => {
    const gold = await Array.fromAsync(readDocuments([dataPath("field/dev.jsonl")]));
    const { tasks } = await score(extractAll(gold.map(({ id, text }) => ({ id, text }))), gold);
    const floors = { events: 0.89, causes: 0.54, order: 0.82, flashbacks: 0.76, dates: 0.78, phrases: 0.86 };
    expect(Object.entries(floors).filter(([figure, floor]) => tasks[figure].f1 < floor)).toEqual([]);
  });
});
