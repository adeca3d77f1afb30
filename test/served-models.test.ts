import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fuse, runExperiment } from "@erekit/experiments";
import { extract, findModel } from "erekit";
import { expect, test } from "vitest";
import { fitToDev } from "../packages/experiments/src/train/fit-to-dev.ts";
import { fire, strike } from "./support/documents.ts";
import { SLOW } from "./support/ere.ts";
import { experimentFolder } from "./support/experiments.ts";
import { mockFor } from "./support/jobs.ts";
import { writeWeightlessBase } from "./support/made-up-base.ts";

const folder = experimentFolder();
const { tuned } = await findModel("llmere-small");
/** Every token is as likely as another. */
const next = async () => [{ id: 0, token: "", logprob: -1 }];
const asked = (mock) => mock.received.splice(0).filter(({ body }) => body.prompt);

test(
  "fusing asks the language model once, with no cache, and fits what the fused folder then gives",
  async () => {
    const mock = await mockFor("vllm", { adapter: "llmere-small", next });
    const options = { server: mock.url, shortlist: 2, cache: false, output: folder.path("fused") };
    const { causal } = await fuse("llmere-small", {
      ...options,
      dev: [folder.write("both.jsonl", [fire, strike])],
    });
    const whileFusing = asked(mock).length;

    const fused = (await findModel(options.output)).tuned;
    const raw = { ...fused, settings: { ...fused.settings, calibration: {} } };
    const dev = [fire, strike].map((document) => ({ document, original: document }));
    const tasks = raw.settings.scheme.tasks.filter(({ name }) => name === "causal");
    const again = await fitToDev(raw, dev, tasks, {
      server: mock.url,
      servedAs: "llmere-small",
      cache: false,
    });
    expect(causal).toMatchObject(again.causal);
    expect(causal.score.tp).toBeGreaterThan(0);
    expect(whileFusing).toBeGreaterThan(0);
    expect(whileFusing).toBe(asked(mock).length);
  },
  SLOW,
);

test("a fusion that fails writes nothing", async () => {
  const mock = await mockFor("vllm", { adapter: "another" });
  const options = { server: mock.url, dev: [folder.path("dev.jsonl")], output: folder.path("never") };
  await expect(fuse("llmere-small", options)).rejects.toThrow('has no model "llmere-small"');
  expect(existsSync(options.output)).toBe(false);
});

test("a wrong shortlist is refused before the language model is opened", async () => {
  const mock = await mockFor("openai");
  await expect(extract("It rained.", { server: mock.url, classifier: "builtin" })).rejects.toThrow(
    "`shortlist`",
  );
  expect(mock.received).toEqual([]);
});

test(
  "an arm that trains and has a server asks for the adapter by its stage's name",
  async () => {
    const mock = await mockFor("vllm", { adapter: "another", next });
    const base = await writeWeightlessBase(folder.path("base"));
    const experiment = { arms: { served: { base, server: mock.url, tasks: "causal" } } };
    // The shipped adapter is put where the training would leave its own.
    const [{ stage }] = (await folder.plan(experiment)).served.trainings;
    cpSync(tuned.folder, stage.folder, { recursive: true });
    writeFileSync(join(stage.folder, "stage.json"), "{}");

    const run = () => runExperiment(folder.file(experiment), { output: folder.output });
    expect(await run()).toMatchObject({
      status: "failed",
      markdown: expect.stringContaining(`has no model "${stage.name}"`),
    });
    mock.options.adapter = stage.name;
    expect((await run()).status).toBe("done");
    expect(new Set(asked(mock).map(({ body }) => body.model))).toEqual(new Set([stage.name]));
  },
  SLOW,
);
