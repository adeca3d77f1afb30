import { createReadStream } from "node:fs";
import { basename, join } from "node:path";
import type { ChatTemplate } from "@erekit/prompts";
import { convertAdapter, ggufModel } from "@erekit/runner-llamacpp";
import {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  type BaseModel,
  CHAT_TEMPLATE_FILE,
  type Chunks,
  fetchWeights,
  isModelDescription,
  type Lora,
  mergeLora,
  readModelShape,
  readSafetensors,
  safetensorsFile,
} from "@erekit/store";
import { jinjaTemplate, ollamaModelfile } from "./server-templates.ts";

export interface Source {
  readonly base: BaseModel;
  /** The adapter's folder. */
  readonly folder: string;
  readonly lora: Lora;
  readonly template: ChatTemplate;
  readonly merged: boolean;
  /** The server's name for the model. */
  readonly name: string;
  /** Where the files will be. */
  readonly output: string;
}

/** What one server loads, and how it is started. */
export interface Target {
  readonly url: string;
  files(source: Source): AsyncIterable<readonly [name: string, content: Chunks]>;
  commands(source: Source): string[][];
}

const GGUF = "model.gguf";
const GGUF_ADAPTER = "adapter.gguf";
/** It is named, since the default is 8080 in some versions and 9931 in later ones. */
const LLAMA_SERVER_PORT = "8080";
/** The only values that vLLM takes for its largest rank. */
const VLLM_RANKS = [8, 16, 32, 64, 128, 256, 320, 512];
/** Ollama takes the memory for its whole context at once, and drops the start of a longer prompt. */
const OLLAMA_CONTEXT = 32_768;

const vllm: Target = {
  url: "http://127.0.0.1:8000",
  async *files({ base, folder, lora, template, merged }) {
    if (merged) {
      for (const name of base.files.filter(isModelDescription))
        yield [name, createReadStream(await base.file(name))];
      for (const path of await fetchWeights(base))
        yield [
          basename(path),
          safetensorsFile((await readSafetensors(path)).map((weight) => mergeLora(weight, lora))),
        ];
    } else {
      for (const name of [ADAPTER_CONFIG, ADAPTER_WEIGHTS])
        yield [name, createReadStream(join(folder, name))];
    }
    yield [CHAT_TEMPLATE_FILE, [jinjaTemplate(template)]];
  },
  commands({ base: { reference }, lora, merged, name, output }) {
    const adapted = [
      reference.name.replace(/^hf:/, ""),
      ...(reference.revision ? ["--revision", reference.revision] : []),
      ...["--enable-lora", "--lora-modules", `${name}=${output}`],
      ...["--max-lora-rank", String(VLLM_RANKS.find((rank) => rank >= lora.rank) ?? lora.rank)],
      ...["--chat-template", join(output, CHAT_TEMPLATE_FILE)],
    ];
    const model = merged ? [output, "--served-model-name", name] : adapted;
    // Otherwise it takes sampling defaults from the base, such as Qwen's penalty for repeating.
    return [["vllm", "serve", ...model, "--generation-config", "vllm", "--host", "127.0.0.1"]];
  },
};

const llamaCpp: Target = {
  url: `http://127.0.0.1:${LLAMA_SERVER_PORT}`,
  async *files({ base, folder, lora, template, merged }) {
    yield [GGUF, ggufModel(base, { lora: merged ? lora : undefined, chatTemplate: jinjaTemplate(template) })];
    if (!merged) yield [GGUF_ADAPTER, createReadStream(await convertAdapter(folder, base))];
  },
  commands: ({ merged, name, output }) => [
    [
      "llama-server",
      "-m",
      join(output, GGUF),
      ...(merged ? [] : ["--lora", join(output, GGUF_ADAPTER)]),
      ...["--alias", name, "--port", LLAMA_SERVER_PORT],
    ],
  ],
};

const ollama: Target = {
  url: "http://127.0.0.1:11434",
  async *files(source) {
    // From version 0.34.1, Ollama no longer takes an adapter.
    yield* llamaCpp.files({ ...source, merged: true });
    const { contextLength } = await readModelShape(source.base);
    yield ["Modelfile", [ollamaModelfile(GGUF, source.template, Math.min(contextLength, OLLAMA_CONTEXT))]];
  },
  commands: ({ name, output }) => [["ollama", "create", name, "-f", join(output, "Modelfile")]],
};

export const TARGETS = { vllm, "llama.cpp": llamaCpp, ollama };
