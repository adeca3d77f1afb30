import { EreError, type Tokenizer } from "@erekit/ere-types";
import type { ChatTemplate } from "./chat-template.ts";

/** What a model's files say about how it is prompted. */
export interface ChatTraits {
  readonly name: string;
  /** Such as `llama` or `qwen2`. */
  readonly architecture: string;
  /** Its own chat template. Most base models have none. */
  readonly jinja: string | undefined;
  readonly startToken: string | undefined;
  readonly endToken: string | undefined;
  /** The tokens that its config says it stops at. */
  readonly stopIds: readonly number[];
}

export const FAMILIES = "Llama 2, Llama 3, Qwen 2 to 3, SmolLM2 and SmolLM3";

const HELPFUL = "You are a helpful assistant.";
const DEFAULT_SYSTEMS = [
  `You are Qwen, created by Alibaba Cloud. ${HELPFUL}`,
  "You are a helpful AI assistant named SmolLM, trained by Hugging Face",
  HELPFUL,
];

const CHATML: ChatTemplate = {
  name: "smollm",
  system: "<|im_start|>system\n{content}<|im_end|>\n",
  user: "<|im_start|>user\n{content}<|im_end|>\n<|im_start|>assistant\n",
  assistant: "{content}<|im_end|>\n",
  endOfTurn: "<|im_end|>",
};

/** An empty thought in the prompt is how Qwen 3 is told to answer at once. */
const QWEN3: ChatTemplate = { ...CHATML, name: "qwen3", user: `${CHATML.user}<think>\n\n</think>\n\n` };

/** LLaMA-Factory has no such template. Its own jinja also gives today's date, which would change every answer daily. */
const SMOLLM3: ChatTemplate = {
  ...CHATML,
  name: "smollm3",
  system:
    "<|im_start|>system\n## Metadata\n\nKnowledge Cutoff Date: June 2025\nReasoning Mode: /no_think\n\n" +
    "## Custom Instructions\n\n{content}\n\n",
  defaultSystem: "You are a helpful AI assistant named SmolLM, trained by Hugging Face.",
  user: `${CHATML.user}<think>\n\n</think>\n`,
};

/** The nearest template that LLaMA-Factory has. A model learns it from the first steps of its training. */
export const trainableTemplate = (template: ChatTemplate): ChatTemplate =>
  template.name === SMOLLM3.name ? QWEN3 : template;

const header = (role: string): string => `<|start_header_id|>${role}<|end_header_id|>\n\n`;
const LLAMA3: ChatTemplate = {
  name: "llama3",
  system: `${header("system")}{content}<|eot_id|>`,
  user: `${header("user")}{content}<|eot_id|>${header("assistant")}`,
  assistant: "{content}<|eot_id|>",
  endOfTurn: "<|eot_id|>",
};

const LLAMA2: ChatTemplate = {
  name: "llama2",
  system: "[INST] <<SYS>>\n{content}\n<</SYS>>\n\n",
  // With system text in every prompt, a question has the same tokens whatever its context.
  defaultSystem: HELPFUL,
  fused: true,
  user: "{content} [/INST]",
  assistant: "{content}</s>",
  endOfTurn: "</s>",
};

/** A base model may have chat tokens, but never learnt them, and LoRA leaves embeddings as they are. */
const plainTemplate = (end: string): ChatTemplate => ({
  name: "default",
  system: `System: {content}${end}\n`,
  user: `Human: {content}${end}\nAssistant:`,
  assistant: `{content}${end}\n`,
  endOfTurn: end,
});

export function chatTemplateFor(traits: ChatTraits, tokenizer: Tokenizer): ChatTemplate {
  const template = recognise(traits, tokenizer);
  if (template && tokenizer.encode(template.endOfTurn).length === 1) return template;
  throw new EreError(
    "usage",
    `${traits.name} has a chat format that erekit does not know. It knows those of ${FAMILIES}. ` +
      "Choose one of these, or the base model that this one was tuned from.",
  );
}

function recognise(traits: ChatTraits, tokenizer: Tokenizer): ChatTemplate | undefined {
  const { architecture, jinja, startToken: start, endToken, stopIds } = traits;
  const isQwen = architecture.startsWith("qwen");
  const plain = endToken === undefined ? undefined : plainTemplate(endToken);
  if (!jinja) return plain;
  if (jinja.includes("<|start_header_id|>")) return { ...LLAMA3, start };
  if (jinja.includes("<<SYS>>")) return { ...LLAMA2, start };
  if (!jinja.includes(CHATML.endOfTurn)) return undefined;
  // Qwen's base models come with the chat template of their tuned siblings.
  if (isQwen && !stopIds.includes(tokenizer.encode(CHATML.endOfTurn)[0] as number)) return plain;
  if (architecture === "smollm3") return SMOLLM3;
  if (/enable_thinking|assistant\\n<think>/.test(jinja)) return QWEN3;
  const defaultSystem = DEFAULT_SYSTEMS.find((text) => jinja.includes(text));
  return { ...CHATML, ...(isQwen && { name: "qwen" }), ...(defaultSystem && { defaultSystem }) };
}
