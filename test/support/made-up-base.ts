import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { silentReporter } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import { openBaseModel, safetensorsFile, writeOutput } from "@erekit/store";
import { findModel } from "erekit";

const TINY = {
  architectures: ["LlamaForCausalLM"],
  model_type: "llama",
  hidden_size: 32,
  intermediate_size: 32,
  num_hidden_layers: 1,
  num_attention_heads: 2,
  max_position_embeddings: 8192,
  rms_norm_eps: 1e-5,
  vocab_size: 49_152,
  tie_word_embeddings: true,
  eos_token_id: 2,
};

/** A base of any shape, with SmolLM2's tokenizer and no weights: all that `ere prepare` reads. */
export async function writeWeightlessBase(folder: string, config: object = {}): Promise<string> {
  const smollm = await openBaseModel((await findModel("llmere-small")).base, silentReporter);
  mkdirSync(folder, { recursive: true });
  for (const name of ["tokenizer.json", "tokenizer_config.json"])
    copyFileSync(await smollm.file(name), join(folder, name));
  writeFileSync(join(folder, "config.json"), JSON.stringify({ ...TINY, ...config }));
  return folder;
}

/** A random model that trains in moments. */
export async function writeTinyBase(folder: string): Promise<string> {
  const random = createRandom(0);
  const { hidden_size: width, vocab_size: words } = TINY;
  const tensor = (name: string, ...shape: number[]) => ({
    name: `model.${name}.weight`,
    dtype: "BF16" as const,
    shape,
    values: async () => new Float32Array(shape.reduce((a, b) => a * b)).map(() => random() - 0.5),
  });
  const matrices = [
    "self_attn.q",
    "self_attn.k",
    "self_attn.v",
    "self_attn.o",
    "mlp.gate",
    "mlp.up",
    "mlp.down",
  ];
  const tensors = [
    tensor("embed_tokens", words, width),
    ...["norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm"].map((name) =>
      tensor(name, width),
    ),
    ...matrices.map((name) => tensor(`layers.0.${name}_proj`, width, width)),
  ];
  await writeOutput(join(folder, "model.safetensors"), safetensorsFile(tensors));
  return writeWeightlessBase(folder);
}
