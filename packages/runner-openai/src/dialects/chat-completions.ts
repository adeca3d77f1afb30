import * as z from "zod";
import type { Http } from "../http/create-http.ts";
import { Fault } from "../http/fault.ts";
import type { Written } from "./dialect.ts";

const optionalText = z.string().nullish();
const replySchema = z.object({
  model: optionalText,
  choices: z.tuple(
    [
      z.object({
        finish_reason: optionalText,
        message: z
          .object({
            content: optionalText,
            refusal: optionalText,
            reasoning: optionalText,
            reasoning_content: optionalText,
          })
          .nullish(),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({
      prompt_tokens: z.number().nullish(),
      completion_tokens: z.number().nullish(),
      total_tokens: z.number().nullish(),
      completion_tokens_details: z.object({ reasoning_tokens: z.number().nullish() }).nullish(),
    })
    .nullish(),
});

/** The route that vLLM, llama-server and OpenAI share. `model` is who the server says has answered. */
export async function completeChat(
  http: Http,
  body: object,
): Promise<Written & { model?: string | undefined }> {
  const { model, choices, usage } = await http.send(`${http.api}/chat/completions`, replySchema, body);
  const [{ finish_reason, message }] = choices;
  const isCut = wasCut(finish_reason);
  // Gemini leaves the message out if it has written nothing.
  if (!message && !isCut) throw new Fault("broken", "a reply with no answer");
  const { prompt_tokens, completion_tokens, total_tokens } = usage ?? {};
  // Gemini's reasoning shows only in the total.
  const unshown = (total_tokens ?? 0) - (prompt_tokens ?? Infinity) - (completion_tokens ?? Infinity);
  if (message?.refusal) throw new Fault("refused", `the model declined: ${message.refusal.slice(0, 200)}`);
  return {
    model: model ?? undefined,
    text: message?.content ?? "",
    isCut,
    promptTokens: prompt_tokens ?? undefined,
    hasReasoned: Boolean(
      message?.reasoning ||
        message?.reasoning_content ||
        unshown > 0 ||
        usage?.completion_tokens_details?.reasoning_tokens,
    ),
  };
}

/** Throws for an answer that the server broke off, which must not pass for a whole one. */
export function wasCut(reason: string | null | undefined): boolean {
  if (reason?.startsWith("content_filter"))
    throw new Fault("refused", "the server's content filter stopped the answer");
  if (reason === "abort" || reason === "error") throw new Fault("broken", "the server broke off the answer");
  return reason === "length";
}

/** Thinking is off where a template has the switch: a grammar leaves no room for it. */
export const WITHOUT_THINKING = { chat_template_kwargs: { enable_thinking: false } };
