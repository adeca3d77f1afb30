import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dryRunExperiment, prepare, runExperiment } from "@erekit/experiments";
import { readDocuments } from "erekit";
import { describe, expect, test } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { fire, storm, strike } from "./support/documents.ts";
import { ROOT, SLOW } from "./support/ere.ts";
import { experimentFolder, frost, quake, SMOLLM } from "./support/experiments.ts";
import { writeWeightlessBase } from "./support/made-up-base.ts";

const folder = experimentFolder();
const base = await writeWeightlessBase(folder.path("base"));
const namesOf = ({ trainings, predictions }) => ({
  training: trainings.map(({ stage }) => stage.name).join(),
  prediction: predictions.map(({ name }) => name).join(),
});

describe("a stage's name", () => {
  test("changes with each setting that it depends on, and with no other", async () => {
    const retrained = {
      rank: { rank: 8 },
      key: { llamaFactory: { lora_dropout: 0.1 } },
      budget: { trainingTokens: 5000 },
      rationales: { rationales: "none" },
    };
    const reasked = {
      greedy: { greedy: true },
      shortlist: { shortlist: 2 },
      repair: { repair: false },
      fused: { fuse: true },
    };
    const same = { spelt: { method: "llmere", layout: "shared", partition: 30, python: "python3" } };
    const { plain, ...others } = await folder.plan({
      defaults: { base },
      arms: { plain: {}, ...retrained, ...reasked, ...same },
    });

    const distinct = (arms: object, stage: string) =>
      new Set([plain, ...Object.keys(arms).map((arm) => others[arm])].map((one) => namesOf(one)[stage])).size;
    expect([distinct(retrained, "training"), distinct(retrained, "prediction")]).toEqual([5, 5]);
    expect([distinct(reasked, "training"), distinct(reasked, "prediction")]).toEqual([1, 5]);
    expect(namesOf(others.spelt)).toEqual(namesOf(plain));
  });

  test("changes with the bytes of each file, and not with their place", async () => {
    const example = (name: string) => readFileSync(join(ROOT, "examples/incidents", name), "utf8");
    const trainingIn = async (place) => {
      const arms = { own: { base, method: "method.mjs", wording: "wording.yaml" } };
      return namesOf((await place.plan({ data: { ...place.data, scheme: "scheme.yaml" }, arms })).own)
        .training;
    };
    const [here, there] = [experimentFolder(), experimentFolder()];
    for (const place of [here, there]) {
      for (const name of ["scheme.yaml", "wording.yaml", "incoming.mjs", ...Object.values(place.data)])
        place.write(name, example(name));
      place.write("method.mjs", 'export { default } from "./incoming.mjs";');
    }
    const names = [await trainingIn(here)];
    expect(await trainingIn(there)).toBe(names[0]);

    for (const [name, from, to] of [
      ["train.jsonl", "We cleared the disk", "We cleared the DISK"],
      ["wording.yaml", "acts on", "affects"],
      ["scheme.yaml", "sets off", "starts"],
      ["incoming.mjs", "e100", "e1000"],
    ]) {
      here.write(name, example(name).replace(from, to));
      names.push(await trainingIn(here));
    }
    appendFileSync(join(base, "config.json"), "\n");
    names.push(await trainingIn(here));
    expect(new Set(names).size).toBe(6);
  });
});

test("a file that is edited while earlier stages run is not filed under its old hash", async () => {
  const wording = folder.write("edited.yaml", 'question: "{task} of {event}"');
  const { arm } = await folder.plan({ arms: { arm: { base, wording } } });
  folder.write("edited.yaml", 'question: "{task} for {event}"');
  await expect(arm.predictions[0].ensure()).rejects.toThrow(/edited\.yaml has changed since the run began/);
});

test("one task at a time is a training for each, and another arm's classifier is that arm's training", async () => {
  const place = experimentFolder();
  place.write("train.jsonl", [{ ...storm, annotated: { tasks: ["causal", "subevent"] } }]);
  const { joint, split, listed } = await place.plan({
    defaults: { base: "builtin" },
    arms: {
      joint: {},
      split: { oneTaskAtATime: true },
      listed: { model: SMOLLM, shortlist: 2, classifier: { arm: "joint" } },
    },
  });
  expect(split.trainings.map(({ tasks }) => tasks)).toEqual([["causal"], ["subevent"]]);
  expect(split.predictions).toHaveLength(2);
  expect(namesOf(listed).training).toBe(namesOf(joint).training);
});

describe("text that a model has seen", () => {
  const shouted = { ...storm, id: "shouted", text: storm.text.toUpperCase(), mentions: [], relations: [] };
  const run = (place, experiment) => runExperiment(place.file(experiment), { output: place.output });
  const madeStages = (place) =>
    readdirSync(join(place.output, "stages")).filter((name) => !name.startsWith("data-"));

  test.each([
    [
      "trained on",
      { base: "builtin" },
      shouted,
      /data\.train holds the text of 1 of the test documents, such as "shouted"/,
    ],
    ["shown as an example", { model: SMOLLM, shots: 1 }, shouted, /data\.train holds/],
    ["fitted to", { base: "builtin" }, strike, /data\.dev holds/],
  ])("is not tested on, if it would be %s", async (_, arm, seen, message) => {
    const place = experimentFolder();
    place.write("test.jsonl", [quake, seen]);
    await expect(run(place, { arms: { arm } })).rejects.toThrow(message);
    expect(madeStages(place)).toEqual([]);
  });

  describeWithData("a corpus", () => {
    test.each([{ model: "builtin" }, { base: "builtin" }, { model: SMOLLM, shortlist: 4 }])(
      "is not tested on, if it trained the shipped classifier: %o",
      async (arm) => {
        const documents = await Array.fromAsync(readDocuments([dataPath("maven-ere/sample.jsonl")]));
        const place = experimentFolder();
        place.write("test.jsonl", documents);
        const arms = { sound: { model: SMOLLM }, leaky: arm };
        await expect(run(place, { arms })).rejects.toThrow(
          /"leaky" uses builtin, which was trained on \d+ of the test/,
        );
        expect(madeStages(place)).toEqual([]);
      },
    );
  });

  test("is taken out of training on request", async () => {
    const place = experimentFolder();
    place.write("test.jsonl", [quake, shouted]);
    const { arm } = await place.plan({
      data: { ...place.data, removeOverlap: true },
      arms: { arm: { base: "builtin" } },
    });
    expect([...arm.trainings[0].documents.texts.values()]).toEqual([fire.id]);
  });
});

test("an arm that cannot work is known before any training", async () => {
  const { asks, ranked, windowed, taught, fine } = await folder.plan({
    arms: {
      asks: { base: "builtin", explain: true },
      ranked: { base: "builtin", rank: 8 },
      windowed: { base: "builtin", maxLength: 100 },
      taught: { base, teacher: SMOLLM },
      fine: { model: "builtin" },
    },
  });
  expect(asks.failure).toMatch(/`explain` is for language models/);
  expect(ranked.failure).toMatch(/`rank` is for language models/);
  expect(windowed.failure).toMatch(/`maxLength` is for language models/);
  expect(taught.failure).toMatch(/learns from a "teacher"/);
  expect(fine.failure).toBeUndefined();
  const data = { ...folder.data, score: { by: "distance" } };
  await expect(folder.plan({ data, arms: { arm: { base } } })).rejects.toThrow(/sentences/);
});

test(
  "a dry run counts what training would get, over all epochs, and leaves nothing",
  async () => {
    const place = experimentFolder();
    place.write("test.jsonl", [frost]);
    const arms = {
      paper: { base, layout: "paper", epochs: 4 },
      greedy: { base, layout: "paper", epochs: 4, greedy: true },
      untrained: { model: "builtin" },
    };
    const { report, markdown } = await dryRunExperiment(place.file({ arms }), { output: place.output });
    const job = await prepare([place.path("train.jsonl")], {
      base,
      layout: "paper",
      epochs: 4,
      output: place.path("job"),
    });

    const counts = { examples: 4 * job.examples, tokens: 4 * job.tokens, steps: job.steps, estimated: [] };
    expect(report.rows).toMatchObject([counts, { ...counts, sharedWith: "paper" }, { testDocuments: 1 }]);
    expect(markdown).toContain("To do: 1 training, of ");
    expect(markdown).not.toContain("~");
    expect(existsSync(place.output)).toBe(false);
  },
  SLOW,
);
