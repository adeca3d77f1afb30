import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { silentReporter as reporter, softmax } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { createLlmere, type Decoding } from "@erekit/prompts";
import { ensurePython } from "@erekit/python-env";
import { convertAdapter, convertBase, ggufModel, loadLocalModel } from "@erekit/runner-llamacpp";
import { loadOnnxModel } from "@erekit/runner-onnx";
import { openBaseModel, writeOutput } from "@erekit/store";
import { findModel, loadChatEncoder } from "erekit";
import { beforeAll, describe, expect, test } from "vitest";
import { fire, marked, storm, strike } from "./support/documents.ts";
import { ERE, parseLines, ROOT, runEre, SLOW, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
const odd = marked(
  "odd",
  "Café 🔥 staff  [typed] <|im_end|> at 14:05,\r\n\tso 東京 [crashed]. ".concat(
    "Nothing else was said. ".repeat(30),
    "It [ended].",
  ),
  "typed CAUSE crashed, crashed CAUSE ended, typed CAUSE ended",
);
const input = scratch.write("train.jsonl", [storm, fire, odd]);
const dev = scratch.write("dev.jsonl", [strike]);
const output = scratch.path("model");
const job = join(output, "training");
const args = [
  "train",
  input,
  "--dev",
  dev,
  "--base",
  "hf:HuggingFaceTB/SmolLM2-135M-Instruct",
  "-o",
  output,
  "--max-steps",
  "8",
];

let python: string;
let resumed: ReturnType<typeof runEre>;

beforeAll(async () => {
  python = await ensurePython("llamafactory", { reporter });
  const first = spawn(process.execPath, [ERE, ...args], {
    stdio: ["ignore", "ignore", "inherit"],
    detached: true,
  });
  const exit = once(first, "exit");
  const run = () => (existsSync(job) ? readdirSync(job) : []).find((name) => name.startsWith("run-")) ?? "";
  while (first.exitCode === null && !existsSync(join(job, run(), "checkpoint-4"))) await sleep(20);
  process.kill(-first.pid, "SIGKILL");
  await exit;
  mkdirSync(join(job, run(), "checkpoint-7"));
  resumed = runEre([...args, "--python", python]);
}, SLOW);

describe("ere train, with the real LLaMA-Factory", () => {
  test("resumes after a kill, past a half-written checkpoint, and shows its progress", () => {
    expect(resumed.stderr).toMatch(/Resuming from step [24]\.\nstep [35]\/8, loss \d/);
    expect(resumed.status).toBe(0);
  });

  test(
    "leaves a folder that extracts with no further flags",
    () => {
      const { stdout, status } = runEre(["extract", dev, "--model", output, "--min-confidence", "0.01"]);
      const [{ relations, annotated, problems }] = parseLines(stdout);
      expect({ status, annotated }).toEqual({ status: 0, annotated: { tasks: ["causal"] } });
      // So low a threshold lets contradictions in, and repair counts them.
      expect(problems?.filter(({ code }) => code !== "repaired") ?? []).toEqual([]);
      expect(relations.length).toBeGreaterThan(0);
      expect(JSON.parse(readFileSync(join(output, "model.json"), "utf8"))).toMatchObject({
        base: { revision: expect.stringMatching(/^[0-9a-f]{40}$/) },
        thresholds: { causal: expect.any(Number) },
        training: { dev: { documents: 1, causal: { gold: 3 } } },
      });
    },
    SLOW,
  );

  test("refuses dev documents that it trains on, and a Python without the trainer, before any work", () => {
    expect(runEre([...args, "--dev", input])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("are trained on"),
    });
    expect(runEre([...args, "--python", scratch.path("none")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("does not run"),
    });
  });
});

describe("our side and PyTorch's, with the shipped adapter", () => {
  async function setUp() {
    const { base: reference, tuned } = await findModel("llmere-small");
    const result = scratch.path("probe.json");
    execFileSync(python, [join(ROOT, "test/support/probe_trainer.py"), tuned.folder, result], {
      cwd: job,
      stdio: "pipe",
    });
    const base = await openBaseModel(reference, reporter);
    const { encoder, speller } = await loadChatEncoder(base, tuned);
    const [gguf, adapter] = [await convertBase(base, reporter), await convertAdapter(tuned.folder, base)];
    const load = (batchSize?: number, path = gguf) =>
      loadLocalModel(path, { adapter, batchSize, encoderFor: () => encoder });
    const loadOnnx = () => loadOnnxModel(base, { adapter: tuned.folder, encoder, speller, reporter });
    return {
      loadOnnx,
      probe: JSON.parse(readFileSync(result, "utf8")),
      base,
      encoder,
      load,
      settings: tuned.settings,
    };
  }
  let it: Awaited<ReturnType<typeof setUp>>;
  beforeAll(async () => {
    it = await setUp();
  }, SLOW);

  test("have the same token ids for every row", () => {
    const slots = { system: it.encoder.context, user: it.encoder.tail, assistant: it.encoder.answer };
    const rows = parseLines(readFileSync(join(job, "train.jsonl"), "utf8"));
    expect(rows).toHaveLength(9);
    expect(rows.map(({ messages }) => messages.flatMap(({ role, content }) => slots[role](content)))).toEqual(
      it.probe.ids,
    );
  });

  test("a shared row's loss is that of its questions as separate rows, and a stock row's is not", () => {
    const { questions, sharedLoss, separateLoss, stockLoss } = it.probe;
    expect(questions).toBeGreaterThan(1);
    expect(sharedLoss / separateLoss).toBeCloseTo(1, 4);
    expect(stockLoss / separateLoss).not.toBeCloseTo(1, 3);
  });

  test.each([
    ["llama.cpp", "load", 0.15],
    ["ONNX Runtime", "loadOnnx", 0.4],
  ])(
    "the log-probabilities in %s are PyTorch's, within quantization error",
    async (_, load, most) => {
      const { prompt, answer, topTokens, tuned, untuned } = it.probe;
      function* decoding(): Decoding<number[][]> {
        const rows = [];
        for (const [at, allowed] of topTokens.entries())
          rows.push(softmax(yield { written: answer.slice(0, at), allowed }).map(Math.log));
        return rows;
      }
      // Each token's error counts by its chance, since that is how it reaches a confidence.
      const worstError = (ours: number[][]) =>
        Math.max(
          ...ours.map((row, at) =>
            row.reduce(
              (sum, value, rank) => sum + Math.exp(tuned[at][rank]) * Math.abs(value - tuned[at][rank]),
              0,
            ),
          ),
        );
      const model = await it[load]();
      expect.assertions(2);
      for await (const { value } of model.run([{ prompt, decoding: decoding() }], answer.length))
        expect(worstError(value)).toBeLessThan(most);
      expect(worstError(untuned)).toBeGreaterThan(1);
      await model.close();
    },
    SLOW,
  );

  test(
    "batched answers are the answers given one at a time",
    async () => {
      const { scheme, method } = it.settings;
      const tasks = scheme.tasks.filter(({ name }) => name === "causal");
      const documents = [storm, fire, strike].flatMap((document) => [...windows(document, () => true)]);
      const questions = documents.flatMap((passage) => [
        ...createLlmere(scheme, tasks, method).questions(passage, tasks, 0),
      ]);
      // At 8 bits, llama.cpp's kernels for one row and for many round differently, which can turn a near tie.
      const exact = scratch.path("exact.gguf");
      await writeOutput(exact, ggufModel(it.base, { quantized: false }));
      async function answersInBatchesOf(size: number) {
        const model = await it.load(size, exact);
        const replies = [];
        for (const { id } of documents) {
          for await (const reply of model.answer(questions.filter((question) => question.id.startsWith(id))))
            replies.push(reply);
        }
        await model.close();
        return replies.sort((a, b) => a.id.localeCompare(b.id));
      }
      const [together, alone] = [await answersInBatchesOf(4), await answersInBatchesOf(1)];
      expect(together).toHaveLength(14);
      expect(together.map(({ text }) => text)).toEqual(alone.map(({ text }) => text));
      const [ours, theirs] = [together, alone].map((replies) =>
        replies.flatMap(({ probabilities }) => probabilities.flat()),
      );
      expect(ours).toEqual(theirs.map((chance) => expect.closeTo(chance, 2)));
    },
    SLOW,
  );
});
