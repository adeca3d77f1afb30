import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dryRunExperiment } from "@erekit/experiments";
import { readDocuments } from "erekit";
import { expect, test, vi } from "vitest";
import { parse, stringify } from "yaml";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { ROOT, SLOW, scratchFolder } from "./support/ere.ts";
import { FAMILIES } from "./support/families.ts";
import { startProbes } from "./support/trainer-probes.ts";

const scratch = scratchFolder();
const SHARED = { hidden_size: 4096, num_hidden_layers: 32, num_attention_heads: 32, head_dim: 128 };
const LLAMA2 = { ...SHARED, intermediate_size: 11_008, num_key_value_heads: 32, vocab_size: 32_000 };
const LLAMA3 = { ...SHARED, intermediate_size: 14_336, num_key_value_heads: 8, vocab_size: 128_256 };

/** For each gated base, a family with its chat format, and its sizes. */
const GATED = {
  "Llama-2-7b-chat-hf": ["llama2-chat", LLAMA2],
  "Llama-2-7b-hf": ["llama2-base", LLAMA2],
  "Meta-Llama-3-8B-Instruct": ["llama3.1-instruct", LLAMA3],
  "Meta-Llama-3-8B": ["llama3-base", LLAMA3],
};

/** The file with made-up bases, and with four short documents in place of each corpus. */
async function cutDown(name: string): Promise<string> {
  const text = readFileSync(join(ROOT, "experiments", name), "utf8")
    .replace(/hf:meta-llama\/([\w-]+)/g, (_, base) => JSON.stringify(scratch.path(GATED[base][0])))
    .replace(/hf:(FacebookAI|google-bert)\/[\w-]+/g, "hf:sentence-transformers/all-MiniLM-L6-v2");
  const file = parse(text, { merge: true });
  for (const data of [file.data].flat()) {
    data.standIn = await shortestOf((data.standIn ?? data.path).replace(/^\$\{ERE_DATA\}\//, ""));
    data.folds &&= data.folds.slice(0, 1);
  }
  return scratch.write(name, stringify(file));
}

const shortest = new Map<string, string>();
async function shortestOf(corpus: string): Promise<string> {
  if (shortest.has(corpus)) return shortest.get(corpus);
  const documents = [];
  for await (const document of readDocuments([dataPath(corpus)])) {
    const isCausal = document.relations.some(({ label }) => label === "CAUSES");
    if (isCausal || !/story|causal/.test(corpus)) documents.push(document);
  }
  documents.sort((a, b) => a.text.length - b.text.length);
  shortest.set(corpus, scratch.write(`${shortest.size}.jsonl`, documents.slice(0, 4)));
  return shortest.get(corpus);
}

describeWithData("the papers' experiment files", () => {
  test(
    "give configs that LLaMA-Factory's own parser takes, at the papers' settings",
    async () => {
      const probes = await startProbes();
      const families = FAMILIES.filter(({ name }) => name.startsWith("llama"));
      await probes.call("make_models", scratch.path(), families, [
        readFileSync(join(ROOT, "docs/methods.md"), "utf8"),
      ]);
      for (const [family, sizes] of Object.values(GATED)) {
        const path = scratch.path(family, "config.json");
        writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...sizes }));
      }

      const jobs = scratch.path("jobs");
      mkdirSync(jobs);
      vi.stubEnv("ERE_DATA", scratch.path("nothing"));
      const files = readdirSync(join(ROOT, "experiments"));
      for (const name of files.filter((file) => /^(llmere|psaci)-/.test(file))) {
        const { report } = await dryRunExperiment(await cutDown(name), {
          jobs,
          output: scratch.path("runs"),
        });
        expect(report.failures, name).toEqual([]);
      }
      for (const job of readdirSync(jobs)) await probes.call("parse_job", join(jobs, job));
      await probes.close();

      // LLMERE's tables share 12 trainings on MAVEN-ERE and have 4 on other corpora, and PSACI's share 5.
      const configs = readdirSync(jobs).map((job) =>
        parse(readFileSync(join(jobs, job, "train.yaml"), "utf8")),
      );
      expect(configs).toHaveLength(21);
      const asPublished = configs.filter(
        (config) => config.lora_rank === 64 && config.learning_rate === 2e-4,
      );
      expect(asPublished.map((config) => config.num_train_epochs).sort()).toEqual([
        ...Array(4).fill(10),
        ...Array(12).fill(3),
      ]);
      expect(new Set(configs.map((config) => config.template))).toEqual(
        new Set(["default", "llama2", "llama3"]),
      );
    },
    SLOW,
  );
});
