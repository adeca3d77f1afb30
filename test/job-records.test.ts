import { readFileSync } from "node:fs";
import { extractAll, listQuestions, readRecords } from "erekit";
import { expect, test, vi } from "vitest";
import { mapInOrder } from "../packages/erekit/src/jobs/map-in-order.ts";
import { runJob } from "../packages/erekit/src/jobs/run-job.ts";
import { parseLines, scratchFolder } from "./support/ere.ts";
import {
  CHAIN,
  claims,
  collect,
  countAsked,
  failures,
  mockFor,
  reports,
  runOn,
  startEre,
} from "./support/jobs.ts";

const scratch = scratchFolder();
const lines = reports(4).map((report) => JSON.stringify(report));
const flawed = scratch.write(
  "flawed.jsonl",
  [lines[0], '{"id": "cut", "te', ...lines.slice(1), ""].join("\n"),
);
const ids = (graphs) => graphs.map(({ id }) => id);

async function* each(items) {
  yield* items;
}

test("a bad record is named in the output and the summary, and the status is 3", async () => {
  const mock = await mockFor("vllm");
  const { status, stdout, stderr } = await startEre([
    "extract",
    flawed,
    "--server",
    mock.url,
    "--tasks",
    "causal",
  ]).ended;
  const graphs = parseLines(stdout);
  expect(status).toBe(3);
  expect(graphs.map(claims)).toEqual([CHAIN, [], CHAIN, CHAIN, CHAIN]);
  expect(failures(graphs[1])).toMatchObject([
    { code: "unreadable-record", message: expect.stringContaining("flawed.jsonl:2") },
  ]);
  expect(stderr).toMatch(/1 of 5 documents have work missing.\n {2}unreadable-1: .*flawed.jsonl:2/);
});

test("--html writes the page beside the graphs, and --dry-run writes neither", async () => {
  const mock = await mockFor("vllm");
  const [output, page] = [scratch.write("out.jsonl", ""), scratch.write("out.html", "")];
  const args = ["extract", flawed, "--server", mock.url, "--tasks", "causal", "-o", output, "--html", page];
  const { stdout } = await startEre([...args, "--dry-run", "--summary"]).ended;
  expect(stdout).toMatch(/^4 documents.*\n1 more would fail\n12 questions/);
  expect([output, page].map((path) => readFileSync(path, "utf8"))).toEqual(["", ""]);
  await startEre(args).ended;
  expect(parseLines(readFileSync(output, "utf8"))).toHaveLength(5);
  expect(readFileSync(page, "utf8")).toMatch(/^<!doctype html>/i);
});

test("shards at once, on one cache, together give the whole job, and a bad record falls to one of them", async () => {
  const mock = await mockFor("ollama");
  const env = { ERE_ANSWER_CACHE: scratch.path("cache") };
  const args = ["extract", flawed, "--server", mock.url, "--tasks", "causal"];
  const shards = await Promise.all(
    ["1/2", "2/2"].map((shard) => startEre([...args, "--shard", shard], env).ended),
  );
  expect(shards.map(({ status }) => status)).toEqual([0, 3]);
  expect(countAsked(mock)).toBe(12);

  const whole = await runOn(mock, readRecords([flawed]), { cache: env.ERE_ANSWER_CACHE });
  expect(countAsked(mock)).toBe(12);
  expect(shards.map(({ stdout }) => parseLines(stdout))).toEqual(
    [0, 1].map((shard) => whole.filter((_, at) => at % 2 === shard)),
  );
});

test("when nothing is readable, every shard's status is 2 and there is no output", async () => {
  const input = scratch.write("broken.jsonl", '{"text": 1}\n{"text": 2}\n');
  const { status, stdout, stderr } = await startEre(["extract", input, "--shard", "3/3"]).ended;
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/broken.jsonl:1.*None of the 2 records/);
});

test("the limit counts before the shards, and a shard may be empty", async () => {
  const mock = await mockFor("vllm");
  expect(ids(await runOn(mock, reports(9), { limit: 5, shard: "2/2" }))).toEqual(["r1", "r3"]);
  expect(await collect(extractAll(reports(2), { shard: "3/3" }))).toEqual([]);
});

test("ere prompts shards as ere extract does", async () => {
  const { status, stdout } = await startEre(["prompts", flawed, "--tasks", "causal", "--shard", "2/2"]).ended;
  expect([status, ...new Set(parseLines(stdout).map(({ document }) => document))]).toEqual([3, "r2"]);
  await expect(collect(listQuestions(readRecords([flawed])))).rejects.toThrow("flawed.jsonl:2");
});

test("a document that throws keeps its fields and stops no other, unless all throw alike", async () => {
  const close = vi.fn(async () => {});
  const jobOf = (documents, extract) =>
    collect(runJob(each(documents), async () => ({ extract, close, documentsAtOnce: 1 })));
  const documents = reports(30).map((report) => ({ ...report, meta: { site: 7 } }));
  const graphs = await jobOf(documents, async (document) => {
    if (document.id === "r1") throw new RangeError("too deep");
    return document;
  });
  expect(ids(graphs)).toEqual(ids(documents));
  expect(graphs[1]).toMatchObject({
    meta: { site: 7 },
    annotated: { tasks: [] },
    problems: [{ message: "too deep", failed: true }],
  });
  await expect(jobOf(documents, () => Promise.reject(new Error("no memory")))).rejects.toThrow("no memory");
  expect(close).toHaveBeenCalledTimes(2);
});

test("a result does not wait for more input, and only so much is read ahead", async () => {
  let read = 0;
  async function* source(count) {
    while (read < count) yield read++;
    await new Promise(() => {});
  }
  const slowly = (item) => new Promise((resolve) => setTimeout(resolve, 20, item));
  for (const [count, expected] of [
    [1, 1],
    [1000, 4],
  ]) {
    read = 0;
    for await (const first of mapInOrder(source(count), slowly, (held) => held.length < 4)) {
      expect([first, read]).toEqual([0, expected]);
      break;
    }
  }
});
