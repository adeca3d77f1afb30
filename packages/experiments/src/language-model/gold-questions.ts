import {
  annotatedTasks,
  type ChatEncoder,
  type EventDocument,
  type Passage,
  type Prompt,
  type Scheme,
  type Task,
} from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import type { GoldAnswer, Method, Question } from "@erekit/prompts";

export interface Prompting {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  readonly method: Method;
  readonly encoder: ChatEncoder;
}

export interface AnsweredQuestion {
  readonly question: Question;
  readonly answer: GoldAnswer;
}

/** A document made ready to give its questions and gold answers, under any seed. */
export interface GoldQuestions {
  readonly passages: readonly Passage[];
  withAnswers(seed: number | string): Iterable<AnsweredQuestion>;
}

/** For what the longest prompt leaves out: the ranges of candidates, and the end of the turn. */
const SLACK_TOKENS = 128;

export function goldQuestions(
  document: EventDocument,
  { scheme, tasks, method, encoder }: Prompting,
): GoldQuestions {
  const annotated = annotatedTasks(document, { ...scheme, tasks });
  const passages = [...windows(document, (passage) => encoder.fits(method.longestPrompt(passage)))];

  const promptTokens = ({ context, tail }: Prompt): number =>
    encoder.count.context(context) + encoder.count.tail(tail);
  const spare = new Map(
    passages.map((one) => [one, encoder.contextLength - promptTokens(method.longestPrompt(one))]),
  );

  return {
    passages,
    *withAnswers(seed) {
      const teacher = method.teacher(document, seed);
      const answeredIn = (passage: Passage): AnsweredQuestion[] =>
        Array.from(method.questions(passage, annotated, seed), (question) => ({
          question,
          answer: teacher.answer(question),
        }));
      const fitsWhole = ({ question, answer }: AnsweredQuestion): boolean =>
        promptTokens(question.prompt) + encoder.count.answer(answer.text) <= encoder.contextLength;

      for (const passage of passages) {
        const answered = answeredIn(passage);
        // A token is at least a byte, so most answers need no counting.
        const isSurelyShort = ({ answer }: AnsweredQuestion): boolean =>
          Buffer.byteLength(answer.text) + SLACK_TOKENS <= (spare.get(passage) ?? 0);
        if (answered.every((one) => isSurelyShort(one) || fitsWhole(one))) yield* answered;
        // An answer that outgrows the room left for it is not cut: its window is.
        else
          for (const part of windows({ version: 1, ...passage }, (trial) =>
            answeredIn(trial).every(fitsWhole),
          ))
            yield* answeredIn(part);
      }
    },
  };
}
