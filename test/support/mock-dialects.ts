// What each server takes and gives, as its source has it. The model behind them is the test's own.
import type { Message } from "@erekit/prompts";

export type DialectName = "vllm" | "llama-server" | "ollama" | "openai";
// biome-ignore lint/suspicious/noExplicitAny: a request's body is whatever was sent
export type Body = Record<string, any>;

export interface Said {
  readonly text: string;
  readonly isCut?: boolean;
}

/** The likeliest next tokens, from the top. */
export type NextTokens = { id: number; token: string; logprob: number }[];

export interface MockModel {
  digest?: string;
  readonly name: string;
  readonly context: number;
  /** It drops what does not fit, without a word. */
  readonly truncates: boolean;
  /** The name of an adapter that is loaded. */
  readonly adapter?: string | undefined;
  /** `lists` are the keys of the JSON that it is held to. */
  chat(messages: readonly Message[], lists: readonly string[] | undefined): Said;
  next(prompt: readonly number[] | string): Promise<NextTokens>;
}

export class Refusal {
  readonly status: number;
  readonly error: unknown;

  constructor(status: number, error: unknown) {
    this.status = status;
    this.error = error;
  }
}

type Routes = Record<string, (body: Body) => unknown>;

/** A word or a sign is a token. */
export const countTokens = (messages: readonly Message[]): number =>
  messages.reduce((sum, { content }) => sum + (content.match(/\w+|\S/g)?.length ?? 0), 0);

function chat(model: MockModel, { messages }: Body, schema: Body | undefined, tooLong: Refusal) {
  const tokens = countTokens(messages);
  if (tokens > model.context && !model.truncates) throw tooLong;
  const said = tokens > model.context ? { text: "none" } : model.chat(messages, schema?.required);
  return { ...said, reason: said.isCut ? "length" : "stop", tokens: Math.min(tokens, model.context) };
}

function chatCompletion(model: MockModel, body: Body, schema: Body | undefined, tooLong: Refusal) {
  const { text, reason, tokens } = chat(model, body, schema, tooLong);
  const content = body.stop ? text.split(body.stop[0])[0] : text;
  const finish_reason = content === text ? reason : "stop";
  return {
    model: model.name,
    choices: [{ finish_reason, message: { content } }],
    usage: { prompt_tokens: tokens },
  };
}

async function write(model: MockModel, prompt: readonly number[] | string, most: number): Promise<string> {
  let [text, soFar] = ["", prompt];
  for (let count = 0; count < most; count++) {
    const [{ id, token }] = (await model.next(soFar)) as [NextTokens[number]];
    text += token;
    soFar = typeof soFar === "string" ? soFar + token : [...soFar, id];
  }
  return text;
}

const vllm = (model: MockModel): Routes => ({
  "/v1/models": () => ({
    data: [
      { id: model.name, owned_by: "vllm", root: "owner/name", parent: null, max_model_len: model.context },
      ...(model.adapter ? [{ id: model.adapter, owned_by: "vllm", root: "/lora", parent: model.name }] : []),
    ],
  }),
  "/v1/chat/completions": (body) => {
    const tooLong = new Refusal(400, {
      message: `This model's maximum context length is ${model.context} tokens.`,
    });
    if (countTokens(body.messages) + body.max_tokens > model.context) throw tooLong;
    return chatCompletion(model, body, undefined, tooLong);
  },
  "/v1/completions": async ({ prompt, logprobs, max_tokens, logprob_token_ids: ids }) => {
    if (!logprobs)
      return {
        choices: [{ index: 0, text: await write(model, prompt, max_tokens), finish_reason: "length" }],
      };
    if (logprobs > 20)
      throw new Refusal(400, { message: "Requested sample logprobs greater than max allowed: 20" });
    const choices = [];
    for (const [index, tokens] of prompt.entries()) {
      const shown = (await model.next(tokens)).filter(({ id }, rank) =>
        ids ? rank === 0 || ids.includes(id) : rank < logprobs,
      );
      const top = Object.fromEntries(shown.map(({ id, logprob }) => [`token_id:${id}`, logprob]));
      choices.unshift({ index, text: "", finish_reason: "length", logprobs: { top_logprobs: [top] } });
    }
    return { choices };
  },
});

const llamaServer = (model: MockModel): Routes => ({
  "/v1/models": () => ({ data: [{ id: `${model.name}.gguf`, owned_by: "llamacpp" }] }),
  "/props": () => ({ default_generation_settings: { n_ctx: model.context }, total_slots: 4 }),
  "/lora-adapters": () => (model.adapter ? [{ id: 0, path: `/models/${model.adapter}.gguf`, scale: 0 }] : []),
  "/v1/chat/completions": (body) => {
    const tooLong = new Refusal(400, {
      message: "request exceeds the available context size, try increasing it",
    });
    const reply = chatCompletion(model, body, undefined, tooLong);
    const { role, content } = body.messages.at(-1);
    for (const { message } of reply.choices)
      if (role === "assistant") message.content = content + message.content;
    return reply;
  },
  "/completion": async ({ prompt, n_predict, logit_bias }) => {
    if (!logit_bias) return { content: await write(model, prompt, n_predict), stop_type: "limit" };
    const top = (await model.next(prompt)).filter(({ id }) => new Map(logit_bias).has(id));
    const total = top.reduce((sum, { logprob }) => sum + Math.exp(logprob), 0);
    const top_probs = top.map(({ id, logprob }) => ({ id, prob: Math.exp(logprob) / total }));
    return { content: "", completion_probabilities: [{ top_probs }] };
  },
});

const ollama = (model: MockModel): Routes => ({
  "/v1/models": () => ({ data: [{ id: `${model.name}:latest`, owned_by: "library" }] }),
  "/api/version": () => ({ version: "0.30.0" }),
  "/api/tags": () => ({ models: [{ name: `${model.name}:latest`, digest: model.digest ?? "0a1b" }] }),
  "/api/show": () => ({
    modelfile: `FROM base\n${model.adapter ? "ADAPTER lora\n" : ""}`,
    model_info: { "llama.context_length": model.truncates ? 131_072 : model.context },
  }),
  "/api/chat": (body) => {
    const tooLong = new Refusal(
      400,
      "the prompt is longer than the context length currently available to the model",
    );
    const { text, reason, tokens } = chat(
      { ...model, truncates: model.truncates || body.truncate !== false },
      body,
      body.format,
      tooLong,
    );
    return { done: true, done_reason: reason, prompt_eval_count: tokens, message: { content: text } };
  },
  "/api/generate": async ({ prompt, raw, top_logprobs, options }) => {
    if (!raw) throw new Refusal(500, "the test's model would have been sent its template twice");
    if (!top_logprobs)
      return { done: true, done_reason: "length", response: await write(model, prompt, options.num_predict) };
    const top = (await model.next(prompt))
      .slice(0, top_logprobs)
      .map(({ token, logprob }) => ({ token, logprob }));
    return { done: true, response: "", logprobs: [{ top_logprobs: top }] };
  },
});

const OPENAI_FIELDS = [
  "model",
  "messages",
  "max_tokens",
  "max_completion_tokens",
  "temperature",
  "store",
  "response_format",
];

const openai = (model: MockModel): Routes => ({
  "/v1/models": () => ({ data: [{ id: model.name, owned_by: "system" }] }),
  "/v1/chat/completions": (body) => {
    if (body.model !== model.name)
      throw new Refusal(404, { message: `The model \`${body.model}\` does not exist` });
    const unknown = Object.keys(body).find((field) => !OPENAI_FIELDS.includes(field));
    if (unknown) throw new Refusal(400, { message: `Unrecognized request argument supplied: ${unknown}` });
    const tooLong = new Refusal(400, {
      message: `This model's maximum context length is ${model.context} tokens.`,
    });
    return chatCompletion(model, body, body.response_format?.json_schema.schema, tooLong);
  },
});

export const DIALECTS: Record<DialectName, (model: MockModel) => Routes> = {
  vllm,
  "llama-server": llamaServer,
  ollama,
  openai,
};
