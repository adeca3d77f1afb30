import type { AnswerGrammar, ChatEncoder, LanguageModel, Reply, Request } from "@erekit/ere-types";
import { decodeLists } from "./decode-lists.ts";
import type { Decoding } from "./decoding.ts";
import { rememberTokens } from "./spelling.ts";
import type { DecodingJob, RunDecodings } from "./start-decodings.ts";
import { type Vocabulary, writeFreely } from "./write-freely.ts";

type Answer = Omit<Reply, "id">;

/** Makes a language model's `answer` of an engine that gives logits. */
export function answerLocally(
  run: RunDecodings,
  encoder: ChatEncoder,
  vocabulary: Vocabulary,
): LanguageModel["answer"] {
  return async function* answer(requests) {
    const { jobs, room } = planErrands(requests, encoder, vocabulary);
    for await (const { index, value } of run(jobs, room)) {
      yield { id: (requests[index] as Request).id, ...(value ?? { finish: "length", text: "" }) };
    }
  };
}

/** Each request as tokens and a decoding, and the most tokens that any of them writes. */
function planErrands(
  requests: readonly Request[],
  encoder: ChatEncoder,
  vocabulary: Vocabulary,
): { jobs: DecodingJob<Answer>[]; room: number } {
  const encode = rememberTokens(encoder.encode);
  function* listed(grammar: AnswerGrammar): Decoding<Answer> {
    return { finish: "stop", ...(yield* decodeLists(grammar, { ...encoder, encode })) };
  }
  function roomFor(request: Request): number {
    if (!request.grammar) return request.maxTokens;
    const { openings, items, empty } = request.grammar;
    const list = [empty, ...items].reduce((tokens, item) => tokens + encode(item).length + 1, 0);
    return encode(openings.join("")).length + openings.length * list;
  }

  const jobs = requests.map((request) => {
    const prompt = [...encoder.context(request.prompt.context), ...encoder.tail(request.prompt.tail)];
    return request.grammar
      ? { prompt, decoding: listed(request.grammar) }
      : { prompt: [...prompt, ...encode(request.opening ?? "")], decoding: writeFreely(request, vocabulary) };
  });
  return { jobs, room: requests.reduce((most, request) => Math.max(most, roomFor(request)), 0) };
}
