import { readFileSync } from "node:fs";
import { readRatings, sampleRatings } from "@erekit/experiments";
import { beforeAll, expect, test } from "vitest";
import { marked } from "./support/documents.ts";
import { runEre, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
const prediction = (rationale: object) =>
  Array.from({ length: 30 }, (_, at) => {
    const text = "A [storm] hit. Ann slept. The [gale] [flooded] a café. Far off. It [closed].";
    const document = marked(`d${at}`, text, "storm CAUSE closed, storm CAUSE flooded", {
      clusters: [["storm", "gale"]],
    });
    Object.assign(document.relations[0], { confidence: 0.987, rationale: { ...rationale, verified: true } });
    return document;
  });
const chain = [
  { source: "storm", label: "CAUSE", target: "flooded" },
  { source: "flooded", label: "CAUSE", target: "closed" },
];
const writer = scratch.write("writer.jsonl", prediction({ text: "=The storm\nshut it." }));
const chainer = scratch.write("chainer.jsonl", prediction({ chain, coreference: ["gale"] }));
const file = (...names: string[]) => readFileSync(scratch.path(...names), "utf8");
const rows = (...names: string[]) =>
  file(...names)
    .split("\r\n")
    .slice(1, -1);

beforeAll(() => {
  const { status, stderr } = runEre([
    "rate",
    "sample",
    writer,
    chainer,
    "-o",
    scratch.path("study"),
    "--size",
    "20",
    "--seed",
    "3",
  ]);
  expect(status, stderr).toBe(0);
});

/** A filled sheet: `scores` are for the written rationales, and for the chains. */
const filled = (...scores: [string, string]) =>
  file("study", "sheet.csv").replace(
    /^(.*),,(?=\r)/gm,
    (_, row) => `${row},${scores[row.includes("shut it") ? 0 : 1]}`,
  );
const key = scratch.path("study", "key.csv");

test("the sheet is shuffled and blind, with the evidence and each rationale in words", () => {
  const sheet = rows("study", "sheet.csv").map((row) => row.replace(/^.*?,/, ""));
  const claim = '"""storm"" (A) CAUSE ""closed"" (B): once A happened, B had to happen."';
  expect(new Set(sheet)).toEqual(
    new Set([
      `A [A: storm] hit. … It [B: closed].,${claim},'=The storm shut it.,,`,
      `A [A: storm] hit. … The [gale] [flooded] a café. … It [B: closed].,${claim},"It follows from: ""storm"" (A) CAUSE ""flooded"", and ""flooded"" CAUSE ""closed"" (B). ""gale"" is the same event as ""storm"" (A).",,`,
    ]),
  );
  expect(sheet.filter((row, at) => row !== sheet[at - 1]).length).toBeGreaterThan(4);
  const documents = rows("study", "key.csv").map((row) => row.split(",")[2]);
  expect(documents.slice(0, 10)).toEqual(documents.slice(10));
});

test("the seed alone decides the sample", async () => {
  const drawn = async (name: string, seed: number, documents) => {
    await sampleRatings([scratch.write(`${name}.jsonl`, documents)], {
      output: scratch.path(name),
      size: 10,
      seed,
    });
    return rows(name, "key.csv").map((row) => row.split(",")[2]);
  };
  const first = rows("study", "key.csv")
    .slice(0, 10)
    .map((row) => row.split(",")[2]);
  expect(await drawn("reversed", 3, prediction({ chain }).reverse())).toEqual(first);
  expect(await drawn("other", 4, prediction({ chain }))).not.toEqual(first);
  await expect(drawn("none", 3, prediction({}))).rejects.toThrow(/has no relation with a rationale/);
});

test("filled sheets give means by system and agreement", () => {
  const sheets = [filled("5,4", "3,2"), filled("4,4", "3,2")].map((text, at) =>
    scratch.write(`study/${at}.csv`, text),
  );
  const { stdout, stderr } = runEre(["rate", "read", ...sheets]);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/coherence \| .*writer\.jsonl +\| +10 \| +4\.50 \| 4\.50 to 4\.50/);
  expect(stdout).toMatch(/relevance \| .*chainer\.jsonl +\| +10 \| +2\.00 \|.*\| +-2\.00 \|/);
  expect(stdout).toMatch(/relevance \| +20 \| +1\.00 \| +1\.00/);
});

test("a sheet as a spreadsheet saves it reads as the clean one", async () => {
  const clean = filled("5,4", "3,2");
  const lines = rows("study", "sheet.csv").map(
    (row) => `${row.includes("shut it") ? "4,0;５" : " 2 ;3.0"};"a;\nb";${row.split(",")[0].toUpperCase()}`,
  );
  const saved = [
    "My ratings;;;",
    "",
    "Relevance; Coherence ;Notes;ITEM",
    ...lines.reverse(),
    ";;;",
    "3;4;;Mean",
  ].join("\n");
  const warnings: string[] = [];
  expect(
    await readRatings([scratch.write("saved.csv", saved)], { key, onWarning: (one) => warnings.push(one) }),
  ).toEqual(await readRatings([scratch.write("clean.csv", clean)], { key }));
  expect(warnings).toEqual([expect.stringContaining('"Mean" is no item')]);
});

test("a missing rating is counted, and is no zero", async () => {
  const warnings: string[] = [];
  const report = await readRatings([scratch.write("gaps.csv", filled("5,n/a", "3,"))], {
    key,
    onWarning: (one) => warnings.push(one),
  });
  expect([report.coherence.systems.map(({ mean }) => mean), report.relevance.systems]).toEqual([[5, 3], []]);
  expect(warnings).toEqual([expect.stringContaining("lacks 20 of its 40 ratings")]);
});

test.each([
  [() => filled("6,4", "3,2"), /bad\.csv:\d+: coherence is "6"\. Write a whole number/],
  [() => filled(",", ","), /has no ratings/],
  [() => filled("5,4", "3,2").replace(/^r\w{4}-1,/m, "r0000-99,"), /has no item r0000-99/],
  [() => filled("5,4", "3,2").replace(/^(r\w{4})-2,/m, "$1-1,"), /is there twice/],
  [() => filled("5,4", "3,2").replace("relevance", "score"), /no column "relevance"/],
])("a faulty sheet is refused: %#", (text, message) =>
  expect(readRatings([scratch.write("bad.csv", text())], { key })).rejects.toThrow(message),
);
