import { readFile } from "node:fs/promises";
import type { ChatTraits } from "@erekit/prompts";
import * as z from "zod";
import type { BaseModel } from "./base-reference.ts";
import { readDecoderConfig } from "./decoder-config.ts";
import { readJson } from "./read-json.ts";

export const CHAT_TEMPLATE_FILE = "chat_template.jinja";

const token = z
  .union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)])
  .nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((all) => all.find(({ name }) => name === "default")?.template);
const tokenizerConfigSchema = z.object({
  bos_token: token,
  eos_token: token,
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
});

export async function readChatTraits(base: BaseModel): Promise<ChatTraits> {
  const { model_type, eos_token_id } = await readDecoderConfig(base);
  const config = await readJson(await base.file("tokenizer_config.json"), tokenizerConfigSchema);
  return {
    name: base.reference.name,
    architecture: model_type,
    jinja: base.files.includes(CHAT_TEMPLATE_FILE)
      ? await readFile(await base.file(CHAT_TEMPLATE_FILE), "utf8")
      : (config.chat_template ?? undefined),
    startToken: config.bos_token ?? undefined,
    endToken: config.eos_token ?? undefined,
    stopIds: eos_token_id,
  };
}
