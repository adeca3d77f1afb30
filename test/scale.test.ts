import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { prepare, train } from "@erekit/experiments";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { fire, marked, storm } from "./support/documents.ts";
import { parseLines, runEre, SLOW, scratchFolder } from "./support/ere.ts";
import { writeTinyBase, writeWeightlessBase } from "./support/made-up-base.ts";
import { checkJobs } from "./support/trainer-probes.ts";

const scratch = scratchFolder();
const input = scratch.write("train.jsonl", [storm, fire]);
const [tiny, large, huge] = ["tiny base", "8B", "70B"].map((name) => scratch.path(name));

beforeAll(async () => {
  const llama3 = { num_key_value_heads: 8, vocab_size: 128_256, tie_word_embeddings: false };
  const shape = (width: number, inner: number, layers: number) => ({
    ...llama3,
    hidden_size: width,
    intermediate_size: inner,
    num_hidden_layers: layers,
    num_attention_heads: width / 128,
  });
  await writeTinyBase(tiny);
  await writeWeightlessBase(large, shape(4096, 14_336, 32));
  await writeWeightlessBase(huge, shape(8192, 28_672, 80));
}, SLOW);

let jobs = 0;
async function prepared(options: object) {
  const job = await prepare([input], { base: large, output: scratch.path(`job ${jobs++}`), ...options });
  return { ...job, config: parse(readFileSync(join(job.folder, "train.yaml"), "utf8")) };
}

test(
  "each kind of job fits its GPUs, and passes LLaMA-Factory's own parser",
  async () => {
    const own = scratch.write("zero.json", JSON.stringify({ zero_optimization: { stage: 1 } }));
    const kinds = [
      [{}, { use_cpu: false, bf16: true, gradient_accumulation_steps: 2 }, []],
      [{ preset: "paper" }, { lora_rank: 64, gradient_accumulation_steps: 8 }, []],
      [{ base: "llmere-small" }, { adapter_name_or_path: "start-adapter" }, []],
      [{ gpuMemory: 16 }, { quantization_bit: 4 }, ["bitsandbytes"]],
      [{ gpuMemory: 16, llamaFactory: { fp16: true } }, { bf16: false, fp16: true }, ["bitsandbytes"]],
      [
        { layout: "paper", processes: 2, nodes: 2, master: "first:29400" },
        { gradient_accumulation_steps: 2 },
        [],
      ],
      [{ processes: 2, deepspeed: 2 }, { deepspeed: { zero_optimization: { stage: 2 } } }, ["deepspeed"]],
      [
        { llamaFactory: { deepspeed: own } },
        { deepspeed: { zero_optimization: { stage: 1 } } },
        ["deepspeed"],
      ],
      [{ base: huge, processes: 8, gpuMemory: 80 }, { quantization_bit: 4 }, ["bitsandbytes"]],
      [{ base: huge, processes: 8 }, { deepspeed: { zero_optimization: { stage: 3 } } }, ["deepspeed"]],
    ];
    const folders = [];
    for (const [options, config, extras] of kinds) {
      const job = await prepared(options);
      expect(job).toMatchObject({ config, extras });
      folders.push(job.folder);
    }
    const { folder: misspelt } = await prepared({ llamaFactory: { lora_rnak: 8 } });
    expect(await checkJobs([...folders, misspelt])).toEqual({
      [misspelt]: expect.stringContaining("lora_rnak"),
    });
  },
  SLOW,
);

describe("LLaMA-Factory's own keys", () => {
  test("are laid over ours, and make another run", async () => {
    const [plain, changed] = [
      await prepared({}),
      await prepared({ llamaFactory: { gradient_accumulation_steps: 1, packing: false } }),
    ];
    expect([plain.steps, changed.steps]).toEqual([3, 6]);
    expect(changed.config.output_dir).not.toBe(plain.config.output_dir);
  });

  test.each([{ cutoff_len: 64 }, { neat_packing: true }, { template: "llama3" }, { num_train_epochs: 2 }])(
    "may not be %j",
    (llamaFactory) => expect(prepared({ llamaFactory })).rejects.toThrow(Object.keys(llamaFactory)[0]),
  );
});

test.each(["shared", "paper"])(
  "a budget of tokens is spent to within a row, in the %s layout",
  async (layout) => {
    const { tokens, longestRow, config } = await prepared({ layout, trainingTokens: 9000 });
    expect(tokens).toBeLessThanOrEqual(9000);
    expect(tokens).toBeGreaterThan(9000 - longestRow);
    expect(config.num_train_epochs).toBe(1);
  },
);

test(
  "two processes train shared rows through torchrun, and the model can be exported",
  () => {
    const output = scratch.path("two workers");
    const dev = scratch.write("dev.jsonl", [marked("dev", "A [spark] [lit] it.", "spark CAUSE lit")]);
    const env = { ...process.env, HF_DATASETS_CACHE: scratch.path("datasets") };
    const args = [
      "train",
      input,
      "--dev",
      dev,
      "--base",
      tiny,
      "-o",
      output,
      "--processes",
      "2",
      "--set",
      "lora_dropout=0.1",
    ];
    expect(runEre(args, { env })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Training takes 3 steps"),
    });

    const job = join(output, "training");
    const run = readdirSync(job).find((name) => name.startsWith("run-"));
    const read = (...path: string[]) => readFileSync(join(...path), "utf8");
    expect(read(job, "train.log")).toContain("Process rank: 1, world size: 2");
    expect(parseLines(read(job, run, "trainer_log.jsonl")).at(-1)).toMatchObject({
      current_steps: 3,
      total_steps: 3,
    });
    expect(JSON.parse(read(output, "adapter_config.json")).lora_dropout).toBe(0.1);

    const served = scratch.path("served");
    const { stdout } = runEre(["export", output, "--for", "vllm", "-o", served]);
    expect(stdout).toContain(`--lora-modules 'two-workers=${served}' --max-lora-rank 16`);
    expect(stdout).toContain(`--model '${output}' --server http://127.0.0.1:8000 --served-as two-workers`);
    expect(runEre(["export", output, "--for", "ollama", "-o", served])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not empty"),
    });
  },
  SLOW,
);

describe("before any work", () => {
  const output = scratch.path("never");
  async function refusalOf(base: string) {
    const { message } = await train([scratch.path("unread.jsonl")], { base, output }).catch((error) => error);
    expect(existsSync(output)).toBe(false);
    return message;
  }

  test("an unknown family is refused", async () => {
    const base = await writeWeightlessBase(scratch.path("gemma"), { model_type: "gemma2" });
    expect(await refusalOf(base)).toMatch(/"gemma2" model.*Llama 2/);
  });

  test("a gated base explains HF_TOKEN", async () => {
    // As on Hugging Face, anyone may list a gated model's files.
    const hub = createServer(({ url, headers }, response) => {
      const listing = [{ type: "file", path: "config.json", size: 2, oid: "" }];
      response.writeHead(url.includes("/resolve/") ? (headers.authorization ? 403 : 401) : 200, {
        "content-type": "application/json",
      });
      response.end(
        JSON.stringify(url.includes("/tree/") ? listing : { id: "lab/gated", sha: "a".repeat(40) }),
      );
    });
    await once(hub.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      hub.close();
      vi.unstubAllEnvs();
    });
    vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`);
    vi.stubEnv("ERE_CACHE", scratch.path("cache"));
    vi.stubEnv("HF_TOKEN", "");
    expect(await refusalOf("hf:lab/gated")).toMatch(/ask for access at \S+lab\/gated, and set HF_TOKEN/);
    vi.stubEnv("HF_TOKEN", "hf_made_up");
    expect(await refusalOf("hf:lab/gated")).toContain("the account of your token needs access");
  });
});
