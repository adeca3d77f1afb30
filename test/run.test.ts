import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { runExperiment } from "@erekit/experiments";
import { afterAll, describe, expect, test, vi } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { storm, strike } from "./support/documents.ts";
import { ERE, parseLines } from "./support/ere.ts";
import { experimentFolder, frost, quake, recorder } from "./support/experiments.ts";
import { writeWeightlessBase } from "./support/made-up-base.ts";
import { answerChain, startMock, status } from "./support/mock-server.ts";

// The one says that each event causes the next, and the other that nothing is related.
const chain = await startMock("openai");
const silent = await startMock("openai", {
  chat: (_, lists) => ({ text: JSON.stringify(Object.fromEntries(lists.map((list) => [list, []]))) }),
});
afterAll(() => Promise.all([chain.close(), silent.close()]));

const defaults = { model: "mock", tasks: "causal", dialect: "openai" };
const arms = { chain: { server: chain.url }, silent: { server: silent.url } };
const armsOf = ({ report }) => Object.fromEntries(report.tables[0].arms.map((arm) => [arm.name, arm]));

describe("a table", () => {
  const folder = experimentFolder();
  const run = (experiment, options = {}) =>
    runExperiment(folder.file({ defaults, arms, ...experiment }), { output: folder.output, ...options });

  test("has scores that can be checked on paper, and the next run asks the server anew", async () => {
    const outcome = await run({ baseline: "silent" });
    // Of 3 + 2 links between neighbours, 2 + 1 are among the 3 + 1 of gold.
    expect(armsOf(outcome).chain).toMatchObject({
      pooled: {
        tasks: { causal: { tp: 3, predicted: 5, gold: 4 } },
        protocol: "official",
        split: "test.jsonl",
      },
      against: { causal: { difference: expect.closeTo(2 / 3), other: 0 } },
    });
    expect(armsOf(outcome).chain.secondsADocument).toBeGreaterThan(0);
    expect(outcome.markdown).toMatch(/\| chain +\| +60\.0 \| +75\.0 \| +66\.7 \|.*\| +\+66\.7 \|/);
    expect(outcome.files.map((path) => readFileSync(path, "utf8"))).toEqual([
      outcome.markdown,
      `${JSON.stringify(outcome.report, null, 2)}\n`,
    ]);

    const asked = chain.received.length;
    await run({ baseline: "silent" }, { arms: ["chain"] });
    expect(chain.received).toHaveLength(2 * asked);
    // The whole table takes what its shares have made.
    expect(armsOf(await run({ baseline: "silent" })).chain.pooled).toEqual(armsOf(outcome).chain.pooled);
    expect(chain.received).toHaveLength(2 * asked);
  });

  test("is no surer for seeds that all give the same", async () => {
    const place = experimentFolder();
    place.write("test.jsonl", [quake, frost, storm, strike]);
    const data = { test: "test.jsonl" };
    const runWith = async (seeds) =>
      armsOf(
        await runExperiment(place.file({ data, defaults, arms, seeds, baseline: "silent" }), {
          output: place.output,
        }),
      ).chain;
    const [single, thrice] = [await runWith([0]), await runWith([0, 1, 2])];
    expect(thrice.pooled.documents).toBe(12);
    expect(thrice.pooled.intervals.tasks.causal[0]).toBeCloseTo(single.pooled.intervals.tasks.causal[0]);
    expect(thrice.against.causal.p).toBe(single.against.causal.p);
    expect(single.against.causal.p).toBeGreaterThan(0.1);
  });

  test.each([
    [{}, undefined],
    [{ protocol: "paper" }, /they are for protocol paper, and these for official/],
    [{ documents: 710 }, /documents 710, and these for 2/],
    [{ split: "paper-test" }, /split paper-test/],
  ])("has the paper's figures only if they were measured alike: %o", async (change, reason) => {
    const f1 = { chain: { causal: 12.3, temporal: 50, overall: 31 } };
    const paper = { source: "X", split: "test.jsonl", protocol: "official", documents: 2, f1, ...change };
    const outcome = await run({ data: { ...folder.data, paper } });
    expect(armsOf(outcome).chain.paper).toEqual(reason ? undefined : { causal: 0.123 });
    expect(outcome.markdown.includes("12.3")).toBe(!reason);
    if (reason) expect(outcome.markdown).toMatch(reason);
  });

  test("keeps the other arms when one fails, and the next run goes on from its answers", async () => {
    const flaky = await startMock("openai", {
      mischief: ({ context }) => context.includes("vines") && status(401),
    });
    const experiment = { arms: { flaky: { server: flaky.url, concurrency: 1 }, ...arms }, baseline: "flaky" };
    const first = await run(experiment);
    expect(first.status).toBe("partial");
    expect(armsOf(first)).toMatchObject({
      flaky: { failure: expect.any(String) },
      chain: { pooled: { documents: 2 } },
    });
    expect(first.markdown).toMatch(
      /The baseline, flaky, has no result.*\n- flaky has no result: 1 of its 1 run failed/,
    );

    flaky.options.mischief = undefined;
    const second = await run(experiment);
    await flaky.close();
    expect(second.status).toBe("done");
    expect(armsOf(second).chain.against.causal.difference).toBe(0);
    // Some of its answers came from the first run, so its time is not known.
    expect(armsOf(second).flaky.secondsADocument).toBeUndefined();
  });

  test("shows worked examples from the training part alone", async () => {
    chain.received.length = 0;
    await run({ arms: { shots: { server: chain.url, shots: 1 } } });
    const contexts = chain.questions().map(({ context }) => context);
    expect(contexts.length).toBeGreaterThanOrEqual(7);
    for (const context of contexts) expect(context).toMatch(/Example 1.*(valley|mill)/s);
  });

  test("gives the share of gold that a shortlist keeps", async () => {
    const listed = (shortlist: number) => ({ server: chain.url, shortlist });
    const { one, all } = armsOf(await run({ arms: { one: listed(1), all: listed(3) } }));
    expect(all.shortlistRecall).toEqual({ causal: 1 });
    // The earthquake has two effects, and room for one.
    expect(one.shortlistRecall.causal).toBeLessThanOrEqual(3 / 4);
    expect(one.shortlistRecall.causal).toBeGreaterThanOrEqual(one.pooled.tasks.causal.recall);
  });

  test("is finished at once after its job was killed", async () => {
    const hanging = await startMock("openai", {
      mischief: ({ question }) => question !== "" && (() => job.kill("SIGKILL")),
    });
    const experiment = { arms: { killed: { server: hanging.url } } };
    const job = spawn(process.execPath, [
      ERE,
      "run",
      folder.file({ defaults, ...experiment }),
      "-o",
      folder.output,
    ]);
    await once(job, "exit");
    expect(readdirSync(join(folder.output, "stages")).filter((name) => name.endsWith(".lock"))).toHaveLength(
      1,
    );
    hanging.options.mischief = undefined;
    expect((await run(experiment)).status).toBe("done");
    await hanging.close();
  });

  test("takes a server's address from the environment, and keeps it out of its records", async () => {
    vi.stubEnv("MOCK_URL", `${chain.url}/v1`);
    const outcome = await run({ arms: { named: { server: `$\{MOCK_URL}` } } });
    const record = join(armsOf(outcome).named.runs[0].predictions[0], "../stage.json");
    expect(readFileSync(record, "utf8")).not.toContain("127.0.0.1");
    vi.unstubAllEnvs();
  });
});

test("a teacher writes a sentence on the training relations, which makes another training", async () => {
  const folder = experimentFolder();
  const teacher = await startMock("openai");
  teacher.options.chat = (messages, lists) =>
    lists ? answerChain(messages, lists) : { text: "\ne1: The storm flooded the valley.\n" };
  const arm = { base: await writeWeightlessBase(folder.path("base")), method: "psaci" };
  const { taught, plain } = await folder.plan({
    arms: {
      plain: arm,
      taught: { ...arm, teacher: { server: teacher.url, model: "mock", dialect: "openai" } },
    },
  });
  const [{ teaching, stage }] = taught.trainings;
  await teaching.ensure();
  await teacher.close();
  expect(stage.name).not.toBe(plain.trainings[0].stage.name);

  const [explained] = parseLines(readFileSync(join(teaching.folder, "explained.jsonl"), "utf8"));
  expect(explained.relations[0].rationale.text).toBe("The storm flooded the valley.");
});

describeWithData("folds", () => {
  test("of two policies are not pooled", async () => {
    const data = { path: dataPath("event-story-line"), test: { split: "test" }, folds: [1, "shuffled:1"] };
    await expect(experimentFolder().plan({ data, defaults, arms })).rejects.toThrow(
      /folds topic:1 and shuffled:1 both test on/,
    );
  });

  test("are shared out between jobs, which never make one stage twice, and are then pooled", async () => {
    const folder = experimentFolder();
    const data = {
      path: dataPath("event-story-line"),
      test: { split: "test", limit: 1 },
      folds: [1, 2],
      score: { by: "distance" },
    };
    const file = folder.file({
      data,
      arms: {
        builtin: {
          model: "mock",
          server: chain.url,
          dialect: "openai",
          scheme: "maven-ere",
          tasks: "causal",
        },
      },
    });
    const job = (fold: string) =>
      promisify(execFile)(process.execPath, [ERE, "run", file, "-o", folder.output, "--folds", fold]);
    const jobs = await Promise.all([job("1"), job("2,1")]);
    expect(
      jobs
        .map(({ stderr }) => stderr)
        .join()
        .match(/Making extract-/g),
    ).toHaveLength(2);
    expect(jobs[0].stdout).toContain("Split: test of fold topic:1, first 1; 1 document");

    const reporter = recorder();
    const outcome = await runExperiment(file, { output: folder.output, reporter });
    expect(reporter.notes.filter((note) => /^(Making|Reusing)/.test(note))).toEqual(
      Array(2).fill(expect.stringMatching(/^Reusing/)),
    );
    expect(
      readdirSync(join(folder.output, "experiment"))
        .filter((name) => name.endsWith(".md"))
        .sort(),
    ).toEqual(["results.folds-1.md", "results.folds-2+1.md", "results.md"]);

    const { pooled, mean, runs } = armsOf(outcome).builtin;
    const [a, b] = runs.map(({ tasks }) => tasks.causal);
    expect(a.f1).not.toBe(b.f1);
    expect(pooled.tasks.causal.f1).toBeCloseTo(
      (2 * (a.tp + b.tp)) / (a.predicted + b.predicted + a.gold + b.gold),
    );
    expect(mean.causal.mean).toBeCloseTo((a.f1 + b.f1) / 2);
    expect(mean.causal.deviation).toBeCloseTo(Math.abs(a.f1 - b.f1) / Math.SQRT2);
    expect(outcome.markdown).toMatch(/Protocol: standard, undirected.*### causal, by distance/s);
  });
});
