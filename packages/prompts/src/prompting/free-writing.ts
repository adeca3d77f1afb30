import type { Request } from "@erekit/ere-types";
import type { Method } from "../method.ts";
import { ANSWER_TOKENS } from "../settings.ts";
import { rephrase } from "./rephrase.ts";

const roomOf = (request: Request): number => (request.grammar ? ANSWER_TOKENS : request.maxTokens);

/** The method with no grammar. `oneLine` stops before the rationales of an answer that was a line of lists. */
export function writtenFreely(method: Method, { oneLine }: { readonly oneLine: boolean }): Method {
  return rephrase(method, {
    request: (question) =>
      question.grammar
        ? { id: question.id, prompt: question.prompt, oneLine, maxTokens: ANSWER_TOKENS }
        : question,
  });
}

/** The method with another limit on the length of what is written freely. */
export function withAnswerLimit(method: Method, maxTokens: number): Method {
  return rephrase(method, {
    request: (question) => (question.grammar ? question : { ...question, maxTokens }),
  });
}

const THINK =
  '\nFirst reason step by step, in a few sentences. Then write "Answer:", and after it the answer in its form.';
const UP_TO_ANSWER = /^[\s\S]*\banswer\W{0,3}:[*\s]*/i;

/** Zero-shot chain of thought. Reasoning that never reaches an answer fails, so no claim is read out of it. */
export function withChainOfThought(method: Method): Method {
  const reasoning = rephrase(method, {
    request: (question) => ({
      id: question.id,
      prompt: { ...question.prompt, tail: question.prompt.tail + THINK },
      maxTokens: roomOf(question) + ANSWER_TOKENS / 2,
    }),
    reply: (reply) => ({ ...reply, text: reply.text.replace(UP_TO_ANSWER, "") }),
  });
  return {
    ...reasoning,
    explains: false,
    longestPrompt(passage) {
      const { context, tail } = method.longestPrompt(passage);
      return { context, tail: tail + THINK };
    },
    read(question: Parameters<typeof reasoning.read>[0], reply) {
      if (UP_TO_ANSWER.test(reply.text)) return reasoning.read(question, reply);
      const message = 'the reasoning is not followed by "Answer:"';
      return { pairs: [], problems: [{ code: "unreadable-answer", message, failed: true }] };
    },
  };
}
