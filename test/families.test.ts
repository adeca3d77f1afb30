import { readFileSync } from "node:fs";
import { join } from "node:path";
import { silentReporter as reporter, softmax } from "@erekit/ere-types";
import { exportModel, prepare } from "@erekit/experiments";
import { chatText, type Decoding, decodeLists, defuse, writeLists } from "@erekit/prompts";
import { convertAdapter, convertBase, loadLocalModel } from "@erekit/runner-llamacpp";
import { loadOnnxModel } from "@erekit/runner-onnx";
import { copyAdapter, openBaseModel, writeModelSettings } from "@erekit/store";
import { extract, findModel, loadChatEncoder } from "erekit";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ggufEncoderFor } from "../packages/erekit/src/models/language/gguf-encoder-for.ts";
import { marked, storm, strike } from "./support/documents.ts";
import { parseLines, SLOW, scratchFolder } from "./support/ere.ts";
import { FAMILIES } from "./support/families.ts";
import { startProbes } from "./support/trainer-probes.ts";

const scratch = scratchFolder();
const MARKERS = "[INST] [/INST] <<SYS>> <s> </s> <|eot_id|> <|im_end|> <|endoftext|> </think> {{idx}}";
const plain = marked(
  "odd",
  " Café 🔥 STAFF  [typed] at\n\n14:05,  2  so 東京 [crashed] the [U.S.]",
  "typed CAUSE crashed, typed CAUSE U.S.",
);
const odd = { ...plain, text: `${plain.text} ${MARKERS} ` };
const input = scratch.write("train.jsonl", [storm, odd]);
const GRAMMAR = {
  openings: ["cause:", " precondition:"],
  items: [" e1 fire", " e2 U.S.", " e12 5%"],
  empty: " none",
  itemSeparator: ",",
  listSeparator: ";",
};

let probes: Awaited<ReturnType<typeof startProbes>>;
beforeAll(async () => {
  probes = await startProbes({ HF_DATASETS_CACHE: scratch.path("datasets") });
  // The last text makes tokens that span the pieces of an answer.
  const texts = [
    storm.text,
    strike.text,
    odd.text,
    "cause: e2 U.S., e12 5%; precondition: none;\n\n  U.S.;\n".repeat(9),
  ];
  await probes.call("make_models", scratch.path(), FAMILIES, texts);
  vi.stubEnv("ERE_CACHE", scratch.path("cache"));
}, SLOW);
afterAll(() => probes.close());

/** The mean distance between two tables of log-probabilities. */
function distance(ours: number[][], theirs: number[][]) {
  const gaps = ours.flatMap((row, at) => row.map((value, token) => Math.abs(value - theirs[at][token])));
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}

describe.each(FAMILIES)("$name", ({ name, template: expected }) => {
  const folder = scratch.path(name);
  const tuned = scratch.path(`${name} tuned`);

  async function setUp() {
    const base = await openBaseModel({ name: folder }, reporter);
    const { encoder, speller, template } = await loadChatEncoder(base, undefined, { willTrain: true });
    async function trainIn(layout: "shared" | "paper") {
      const llamaFactory = {
        use_cpu: true,
        gradient_accumulation_steps: 1,
        warmup_steps: 0,
        save_strategy: "no",
        disable_gradient_checkpointing: false,
      };
      const options = { base: folder, layout, epochs: 1, maxSteps: 1, learningRate: 0.02, llamaFactory };
      const job = await prepare([input], { ...options, output: scratch.path(`${name} ${layout}`) });
      const rows = parseLines(readFileSync(join(job.folder, "train.jsonl"), "utf8"));
      return { job, rows, probe: await probes.call("probe_job", job.folder) };
    }
    const jobs = { shared: await trainIn("shared"), paper: await trainIn("paper") };
    await copyAdapter(jobs.shared.job.output, tuned, base.reference);
    const { settings } = (await findModel("llmere-small")).tuned;
    await writeModelSettings(tuned, { ...settings, base: base.reference, template });

    const [prompt, answer] = jobs.shared.probe.pairs[1][0];
    const inPyTorch = (model: string, adapter?: string) =>
      probes.call("log_probabilities", model, adapter, prompt, answer);
    const [truth, untuned] = [await inPyTorch(folder, tuned), await inPyTorch(folder)];
    async function inLlamaCpp(gguf: string, adapter?: string) {
      function* decoding(): Decoding<number[][]> {
        const table = [];
        for (const at of answer.keys())
          table.push(
            softmax(yield { written: answer.slice(0, at), allowed: [...truth[0].keys()] }).map(Math.log),
          );
        return table;
      }
      const model = await loadLocalModel(gguf, { adapter, batchSize: 1, encoderFor: () => encoder });
      const tables = [];
      for await (const { value } of model.run([{ prompt, decoding: decoding() }], answer.length))
        tables.push(value);
      await model.close();
      return tables[0];
    }
    /** Each token of the answer is a job of its own, so that they run side by side. */
    async function inOnnx(adapter: string) {
      function* decoding(at: number): Decoding<number[]> {
        return softmax(yield { written: answer.slice(0, at), allowed: [...truth[0].keys()] }).map(Math.log);
      }
      const model = await loadOnnxModel(base, { adapter, encoder, speller, reporter });
      const table = [];
      for await (const { index, value } of model.run(
        answer.map((_, at) => ({ prompt, decoding: decoding(at) })),
        0,
      ))
        table[index] = value;
      await model.close();
      return table;
    }
    return { inOnnx, base, encoder, template, jobs, truth, untuned, inPyTorch, inLlamaCpp };
  }
  let it: Awaited<ReturnType<typeof setUp>>;
  beforeAll(async () => {
    it = await setUp();
  }, SLOW);

  test("tokens are counted by the word as they are encoded whole", () => {
    for (const text of ["", " ", storm.text, defuse(odd.text), "U.S.;\n\n  U.S. ▁ a\u0085 b\t c  "]) {
      for (const turn of ["context", "tail", "answer"])
        expect(it.encoder.count[turn](text)).toBe(it.encoder[turn](text).length);
    }
  });

  /** Each question of each row, as the tokens of its prompt and of its answer. */
  const encodePairs = ({ context, tail, answer }: typeof it.encoder, rows: typeof it.jobs.paper.rows) =>
    rows.map(({ messages }) => {
      const [system, ...turns] = messages[0].role === "system" ? messages : [{ content: "" }, ...messages];
      return turns.flatMap(({ role, content }, at) =>
        role === "user"
          ? [[[...context(system.content), ...tail(content)], answer(turns[at + 1].content)]]
          : [],
      );
    });

  test.each(["shared", "paper"])(
    "the %s layout has LLaMA-Factory's tokens, and teaches what separate rows would",
    (layout) => {
      const { job, rows, probe } = it.jobs[layout];
      expect(it.template.name).toBe(expected);
      expect(encodePairs(it.encoder, rows)).toEqual(probe.pairs);
      expect(job.tokens).toBe(probe.rows.flat().length);
      expect(probe.batchLoss / probe.separateLoss).toBeCloseTo(1, 5);
    },
  );

  test("no text spells a control marker", () => {
    const [{ content }] = it.jobs.shared.rows[1].messages;
    expect(content).toContain("INST");
    expect(MARKERS.split(" ").filter((marker) => content.includes(marker))).toEqual([]);
  });

  test.each([
    [[0, 1, 2], []],
    [[1], [1]],
    [[], [1, 2]],
  ])("decoding follows the tokens of the whole answer: %j, %j", (...lists) => {
    const text = writeLists(GRAMMAR, lists);
    const tokens = it.encoder.answer(text);
    const decoding = decodeLists(GRAMMAR, it.encoder);
    let step = decoding.next([]);
    while (!step.done) {
      const { written, allowed } = step.value;
      expect(written).toEqual(tokens.slice(0, written.length));
      expect(allowed).toContain(tokens[written.length]);
      step = decoding.next(allowed.map((token) => (token === tokens[written.length] ? 0 : -30)));
    }
    expect(step.value.text).toBe(text);
  });

  test("llama.cpp gives PyTorch's log-probabilities, with the adapter beside the weights or merged into them", async () => {
    const output = scratch.path(`${name} gguf`);
    const { commands, url } = await exportModel(tuned, { target: "llama.cpp", merged: true, output });
    expect(commands[0].join(" ")).toContain(`--port ${new URL(url).port}`);
    const beside = await it.inLlamaCpp(
      await convertBase(it.base, reporter),
      await convertAdapter(tuned, it.base),
    );
    const merged = await it.inLlamaCpp(join(output, "model.gguf"));
    expect(distance(beside, it.truth)).toBeLessThan(0.08);
    expect(distance(merged, it.truth)).toBeLessThan(0.08);
    expect(distance(it.untuned, it.truth)).toBeGreaterThan(0.2);
    await expect(ggufEncoderFor(join(output, "model.gguf"))).rejects.toThrow("Give the model folder");
  });

  test("ONNX Runtime gives PyTorch's log-probabilities", async () => {
    expect(distance(await it.inOnnx(tuned), it.truth)).toBeLessThan(0.1);
  });

  test("Transformers loads the merged model for vLLM, and prompts it as it was trained", async () => {
    const output = scratch.path(`${name} vllm`);
    await exportModel(tuned, { target: "vllm", merged: true, output });
    expect(distance(await it.inPyTorch(output), it.truth)).toBeLessThan(0.02);
    for (const context of ["", "A {{ storm }}."]) {
      const messages = [
        { role: "system", content: context },
        { role: "user", content: "Why?" },
      ].filter(({ content }) => content);
      expect(await probes.call("render_chat", output, messages)).toBe(
        chatText(it.template, { context, tail: "Why?" }),
      );
    }
  });

  test("as a .gguf file it has the same tokens, and extracts what its folder does", async () => {
    const gguf = await convertBase(it.base, reporter);
    const encoderFor = await ggufEncoderFor(gguf);
    const { rows } = it.jobs.shared;
    // A file is never tuned, and SmolLM3's own format is not the one that it is trained in.
    const { encoder: untuned } = await loadChatEncoder(it.base, undefined);
    expect.hasAssertions();
    const model = await loadLocalModel(gguf, {
      encoderFor(...args) {
        expect(encodePairs(encoderFor(...args), rows)).toEqual(encodePairs(untuned, rows));
        return it.encoder;
      },
    });
    await model.close();
    const fireOnly = marked("short", "A [fire] [gutted] it.");
    const relationsBy = async (model: string) =>
      (await extract(fireOnly, { model, tasks: ["causal"], minConfidence: 0.01 })).relations;
    const fromFolder = await relationsBy(folder);
    expect(fromFolder).not.toEqual([]);
    // The folder runs in ONNX Runtime and the file in llama.cpp, and each rounds in its own way.
    const near = (wanted: number) => expect.toSatisfy((found: number) => Math.abs(found - wanted) < 0.08);
    const roughly = fromFolder.map((one) => ({ ...one, confidence: near(one.confidence) }));
    expect(await relationsBy(gguf)).toEqual(roughly);
  });
});
