import { mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { runExperiment } from "@erekit/experiments";
import { chooseMethod, loadScheme, nameFold } from "erekit";
import { afterEach, expect, test, vi } from "vitest";
import { readExperiment } from "../packages/experiments/src/run/file/read-experiment.ts";
import { selectRuns } from "../packages/experiments/src/run/plan/select-runs.ts";
import { ROOT, runEre, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
const DATA = "data: { train: train.jsonl, test: test.jsonl }\n";
const read = (text: string) => readExperiment(scratch.write("e.yaml", text));
afterEach(() => vi.unstubAllEnvs());

test.each([
  [
    `${DATA}arms:\n  a:\n    base: builtin\n    epoch: 3`,
    /e\.yaml:5: arms\.a\.epoch: there is no such key\. Did you mean "epochs"\?/,
  ],
  [`${DATA}arms:\n  a: { base: builtin, learning_rate: 0.1 }`, /:3: .*Did you mean "learningRate"/],
  [
    `${DATA}defaults:\n  layout: papr\narms: { a: { model: x } }`,
    /:3: defaults\.layout: it cannot be "papr"\. Did you mean "paper"\?/,
  ],
  [`${DATA}arms:\n  a: { base: builtin, rank: many }`, /:3: arms\.a\.rank: expected a number, not "many"/],
  [`${DATA}arms:\n  a: { base: builtin, seed: 1 }`, /List the seeds under "seeds"/],
  [`${DATA}arms:\n  a: { model: x, examples: test.jsonl }`, /come from data\.train/],
  [`${DATA}arms:\n  a: { tasks: causal }`, /:3: arms\.a: give it a "base" to train, or a "model"/],
  [`${DATA}arms:\n  a: { model: x, base: y }`, /Keep one of them/],
  [`${DATA}arms:\n  a: { model: x, epochs: 2 }`, /arms\.a\.epochs: it is for training/],
  [`${DATA}arms:\n  a: { base: x, fuse: true }`, /arms\.a\.fuse: it needs dev documents\. Add data\.dev/],
  [`${DATA}arms:\n  a: { base: x, server: y, servedAs: z }`, /one adapter for every fold/],
  [`${DATA}arms:\n  a: { base: x, shortlist: 4, classifier: { arm: b } }`, /there is no arm "b"/],
  [`${DATA}arms:\n  a:\n    base: x\n    method: mine.mjs`, /:5: arms\.a\.method: there is no .*mine\.mjs/],
  [`${DATA}arms:\n  ../a: { base: x }`, /:3: .*a name has letters/],
  [`${DATA}arms:\n  a: { base: x }\n  a: { base: y }`, /:4: Map keys must be unique\. Remove one/],
  [`${DATA}arms:\n  a: *nothing`, /e\.yaml: Unresolved alias/],
  [
    `${DATA}arms: { first: { base: x } }\nbaseline: frist`,
    /:3: baseline: there is no arm "frist"\. Did you mean "first"/,
  ],
  [`${DATA}arms: { a: { base: x } }\nseeds: [1, 2, 1]`, /seeds\[2\]: this seed is there twice/],
  [`${DATA}arms: { a: { base: x } }\nfolds: [1]`, /folds: there is no such key\. Put it under "data"/],
  ["data:\n  train: a\narms: { a: { base: x } }", /:1: data\.test: it is missing/],
  ["data:\n  test: { split: test }\narms: { a: { model: x } }", /:2: data\.test: give it a "path"/],
  ["data: { test: a, folds: [1] }\narms: { a: { model: x } }", /data\.folds: folds divide/],
  [
    "data: [{ test: a }, { test: b }]\narms: { a: { model: x } }",
    /data\[0\]: give each of several data a "name"/,
  ],
  [
    "data:\n  test: $" + "{ERE_NOT_SET}/a\narms: { a: { model: x } }",
    /:2: data\.test: .*ERE_NOT_SET is not set/,
  ],
  ["", /e\.yaml:1: expected keys with values/],
])("a faulty file is refused with the place and the fix: %#", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("the program exits with 2, and lists every fault of an arm", () => {
  const { status, stderr } = runEre([
    "run",
    scratch.write("bad.yaml", `${DATA}arms: { a: { rank: 0, greedy: 1 } }`),
  ]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/a\.greedy: expected true or false.*\n.*a\.rank: /);
});

test("defaults lie under each arm, null takes one away, and a model is not trained", async () => {
  const { arms } = await read(`${DATA}
defaults: { base: builtin, epochs: 2, tasks: causal, llamaFactory: { a: 1, b: 2 } }
arms:
  plain:
  other: &other { epochs: null, llamaFactory: { b: null, c: 3 } }
  merged: { <<: *other, rationales: none }
  untrained: { model: builtin }`);
  const shared = { base: "builtin", tasks: ["causal"] };
  expect(Object.fromEntries(arms)).toEqual({
    plain: { ...shared, epochs: 2, llamaFactory: { a: 1, b: 2 } },
    other: { ...shared, llamaFactory: { a: 1, c: 3 } },
    merged: { ...shared, llamaFactory: { a: 1, c: 3 }, rationales: [] },
    untrained: { model: "builtin", tasks: ["causal"] },
  });
});

test("paths start from the file, ERE_DATA from the working folder, and a server's names stay names", async () => {
  const text = `data: { train: a/train.jsonl, test: $\{ERE_DATA}/test.jsonl }
arms:
  local: { model: models/mine, wording: words.yaml, method: psaci, scheme: HiEve }
  served: { model: org/name, server: http://localhost:8000 }`.replace(/(\$\{ERE_DATA\}\S+)/, '"$1"');
  mkdirSync(scratch.path("models"));
  const wording = scratch.write("words.yaml", "{}");
  vi.stubEnv("ERE_DATA", "");
  const { data, arms } = await read(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(data[0].train).toEqual([{ path: scratch.path("a/train.jsonl") }]);
  expect(data[0].test).toEqual([{ path: resolve("../shared/data/test.jsonl") }]);
  expect(arms.get("local")).toEqual({
    model: scratch.path("models/mine"),
    wording,
    method: "psaci",
    scheme: "hieve",
  });
  expect(arms.get("served").model).toBe("org/name");
  vi.stubEnv("ERE_DATA", "corpora");
  expect((await read(text)).data[0].test).toEqual([{ path: resolve("corpora/test.jsonl") }]);
});

test("an experiment and a wording are read with lone CRs and pasted no-break spaces", async () => {
  const pasted = (text: string) => text.replaceAll("\n", "\r").replaceAll(" ", "\u00A0");
  const text = `${DATA}arms:\n  a:\n    base: builtin\n`;
  expect(await read(pasted(text))).toEqual(await read(text));
  const wording = scratch.write("pasted.yaml", pasted('# Ours\nquestion: "{task} of {event}"\n'));
  const { settings } = await chooseMethod({ wording }, { tuned: undefined, scheme: await loadScheme() });
  expect(settings.wording.question).toBe("{task} of {event}");
});

test("a missing corpus says what to do with ERE_DATA, and other missing data does not", async () => {
  const run = (path: string) =>
    runExperiment(scratch.write("e.yaml", `data: { test: "${path}" }\narms: { a: { model: builtin } }`));
  vi.stubEnv("ERE_DATA", "");
  await expect(run("$" + "{ERE_DATA}/absent")).rejects.toThrow(
    "ERE_DATA is not set. Set it to the folder that holds absent.",
  );
  vi.stubEnv("ERE_DATA", scratch.path("corpora"));
  await expect(run("$" + "{ERE_DATA}/absent")).rejects.toThrow("corpora, which ERE_DATA names");
  await expect(run("absent")).rejects.toThrow(/absent\. Paths start from the experiment file's folder\.$/);
});

test("a fold has its corpus's policy, or else only its number", () => {
  const names = [
    nameFold(2, "event-story-line"),
    nameFold("shuffled:2", "event-story-line"),
    nameFold(2, "maven-ere"),
  ];
  expect(names).toEqual(["topic:2", "shuffled:2", "2"]);
});

test("a share is chosen by name, and a fold by its number alone", async () => {
  const experiment = await readExperiment(join(ROOT, "experiments/psaci-table-1.yaml"));
  const foldsOf = (folds: string[]) => selectRuns(experiment, { folds }).data.map((one) => one.folds);
  expect(foldsOf(["2"])).toEqual([["topic:2"], ["2"]]);
  expect(foldsOf(["7", "9"])).toEqual([["7", "9"]]);
  expect(() => foldsOf(["11"])).toThrow(/no fold "11"\. Choose from: topic:1/);
  expect(() => selectRuns(experiment, { arms: ["pasci"] })).toThrow(/Did you mean "psaci"/);
  expect(() => selectRuns(experiment, { seeds: [1] })).toThrow(/no seed "1"\. Choose from: 0/);
});

test.each(readdirSync(join(ROOT, "experiments")))(
  "%s shows its paper's figures, or says why not",
  async (name) => {
    const { data, note } = await readExperiment(join(ROOT, "experiments", name));
    if (!data[0].paper) expect(note).toMatch(/not comparable|does not say/);
    else
      expect(data[0].paper).toMatchObject({ split: data[0].test[0].split, protocol: data[0].score.protocol });
  },
);
