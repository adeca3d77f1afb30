import type { ListRequest, Reply, Request, WritingRequest } from "@erekit/ere-types";
import { type Message, promptMessages, promptRoom } from "@erekit/prompts";
import { type Asker, writeReply } from "../asker.ts";
import type { ChatCall, Endpoint, Written } from "../dialects/dialect.ts";
import { createPromptEstimator, estimateCost, estimateTokens, longestAnswer } from "../estimate.ts";
import type { Retry } from "../http/retry.ts";
import { catchTruncation } from "./catch-truncation.ts";
import { hasReasoning, readLists, stripWrapping } from "./read-written.ts";

const REASONING_ROOM = 8192;
/** How often a question is put before an unreadable answer is a failure. A model that has never been read gets fewer. */
const ASKINGS = { ofProven: 8, ofUnproven: 3 };
const GO_ON = "Go on from exactly where your answer stops. Do not repeat any of it.";

/** Asks an untuned model through the server's chat route, and so its own template. */
export function askChat(endpoint: Endpoint, retry: Retry): Asker {
  const { contextLength } = endpoint;
  const estimate = createPromptEstimator();
  const patient = (call: ChatCall): Promise<Written> => retry(() => endpoint.chat(call));
  const chat = endpoint.mayTruncate ? catchTruncation(patient) : patient;
  let [isReasoner, isProven] = [false, false];

  /** Reasoning counts against the limit, so a model that is seen to reason gets more. */
  async function say(call: ChatCall, promptTokens: number): Promise<Written> {
    const hasRoom = isReasoner;
    // vLLM refuses a limit that the context has no room for.
    const maxTokens = Math.max(
      1,
      Math.min(call.maxTokens + (hasRoom ? REASONING_ROOM : 0), contextLength - promptTokens),
    );
    const written = await chat({ ...call, maxTokens, stopAtBreak: call.stopAtBreak && !hasRoom });
    // Tokens that ran out with nothing written went on reasoning, whether or not the server says so.
    const isSpent = written.isCut && !written.text.trim();
    if (written.hasReasoned || isSpent || hasReasoning(written.text)) isReasoner = true;
    if (written.isCut && isReasoner && !hasRoom) return say(call, promptTokens);
    return { ...written, text: stripWrapping(written.text) };
  }

  async function list({ id, prompt, grammar }: ListRequest): Promise<Reply> {
    const call = { messages: promptMessages(prompt), grammar, maxTokens: longestAnswer(grammar) };
    for (let asking = 1; ; asking++) {
      const { text, isCut } = await say(call, estimate(prompt));
      if (isCut) return { id, text, finish: "length" };
      const line = readLists(text, grammar);
      isProven ||= line !== undefined;
      if (line !== undefined) return { id, text: line, finish: "stop" };
      if (asking >= (isProven ? ASKINGS.ofProven : ASKINGS.ofUnproven))
        return { id, text: `${JSON.stringify(text.trim().slice(0, 80))} answers nothing`, finish: "error" };
    }
  }

  function write(request: WritingRequest): Promise<Reply> {
    const { prompt, opening = "", maxTokens } = request;
    const messages: Message[] = promptMessages(prompt);
    if (opening) messages.push({ role: "assistant", content: opening });
    if (opening && !endpoint.prefills) messages.push({ role: "user", content: GO_ON });
    const promptTokens = estimate(prompt) + estimateTokens(opening && opening + GO_ON);
    return writeReply(request, async (stopAtBreak) => {
      const written = await say({ messages, maxTokens, stopAtBreak }, promptTokens);
      // llama-server sends the opening back, and a model that is asked to go on may start again.
      const repeated = [opening, opening.trim()].find((start) => written.text.startsWith(start)) ?? "";
      return { ...written, text: written.text.slice(repeated.length) };
    });
  }

  return {
    fits: (prompt) => estimate(prompt) <= promptRoom(contextLength),
    together: 1,
    ask: (requests) =>
      Promise.all(requests.map((request: Request) => (request.grammar ? list(request) : write(request)))),
    estimate: estimateCost,
  };
}
