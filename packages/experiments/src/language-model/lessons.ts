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

export interface Course {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  readonly method: Method;
  readonly encoder: ChatEncoder;
}

export interface Lesson {
  readonly question: Question;
  readonly answer: GoldAnswer;
}

/** A document made ready to give its questions and gold answers, under any seed. */
export interface Textbook {
  readonly passages: readonly Passage[];
  lessons(seed: number | string): Iterable<Lesson>;
}

/** For what the longest prompt leaves out: the ranges of candidates, and the end of the turn. */
const SLACK_TOKENS = 128;

export function openTextbook(document: EventDocument, { scheme, tasks, method, encoder }: Course): Textbook {
  const annotated = annotatedTasks(document, { ...scheme, tasks });
  const passages = [...windows(document, (passage) => encoder.fits(method.longestPrompt(passage)))];

  const promptTokens = ({ context, tail }: Prompt): number =>
    encoder.count.context(context) + encoder.count.tail(tail);
  const spare = new Map(
    passages.map((one) => [one, encoder.contextLength - promptTokens(method.longestPrompt(one))]),
  );

  return {
    passages,
    *lessons(seed) {
      const teacher = method.teacher(document, seed);
      const lessonsOf = (passage: Passage): Lesson[] =>
        Array.from(method.questions(passage, annotated, seed), (question) => ({
          question,
          answer: teacher.answer(question),
        }));
      const fitsWhole = ({ question, answer }: Lesson): boolean =>
        promptTokens(question.prompt) + encoder.count.answer(answer.text) <= encoder.contextLength;

      for (const passage of passages) {
        const lessons = lessonsOf(passage);
        // A token is at least a byte, so most answers need no counting.
        const isSurelyShort = ({ answer }: Lesson): boolean =>
          Buffer.byteLength(answer.text) + SLACK_TOKENS <= (spare.get(passage) ?? 0);
        if (lessons.every((lesson) => isSurelyShort(lesson) || fitsWhole(lesson))) yield* lessons;
        // An answer that outgrows the room left for it is not cut: its window is.
        else
          for (const part of windows({ version: 1, ...passage }, (trial) =>
            lessonsOf(trial).every(fitsWhole),
          ))
            yield* lessonsOf(part);
      }
    },
  };
}
