import { EreError } from "@erekit/ere-types";
import type { ChatTraits } from "@erekit/prompts";
import { requireKnownArchitecture } from "@erekit/store";
import * as z from "zod";
import { importLlamaCpp } from "./import-llama-cpp.ts";

/** Marks a file that has one of our adapters merged into it. */
export const MERGED_KEY = "erekit.tuned_from";

const metadataSchema = z.object({
  general: z.object({ architecture: z.string(), type: z.string().optional() }),
  erekit: z.unknown().optional(),
  tokenizer: z
    .object({
      chat_template: z.string().optional(),
      ggml: z.object({
        tokens: z.array(z.string()),
        bos_token_id: z.int().default(-1),
        eos_token_id: z.int().default(-1),
      }),
    })
    .optional(),
});

/** Reads the file's header only, and refuses what erekit would prompt wrongly. */
export async function readGgufTraits(path: string): Promise<ChatTraits> {
  const { readGgufFileInfo } = await importLlamaCpp();
  const { general, erekit, tokenizer } = await readGgufFileInfo(path, {
    readTensorInfo: false,
    sourceType: "filesystem",
  })
    .then(({ metadata }) => metadataSchema.parse(metadata))
    .catch((cause: Error) => {
      throw new EreError("input", `${path} is not a GGUF model: ${cause.message}`, { cause });
    });
  if (erekit || !tokenizer) {
    throw new EreError(
      "usage",
      `${path} is an adapter or a tuned model, and does not say how it was trained. Give the model folder as \`model\`.`,
    );
  }
  // llama.cpp runs a mixture of experts like its dense sibling.
  requireKnownArchitecture(general.architecture.replace(/moe$/, ""), path);
  const { tokens, bos_token_id, eos_token_id } = tokenizer.ggml;
  return {
    name: path,
    architecture: general.architecture,
    jinja: tokenizer.chat_template,
    startToken: tokens[bos_token_id],
    endToken: tokens[eos_token_id],
    stopIds: [eos_token_id],
  };
}
