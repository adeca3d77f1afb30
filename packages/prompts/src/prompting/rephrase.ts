import type { Passage, Reply, Request } from "@erekit/ere-types";
import type { Method, Question } from "../method.ts";

interface Rephrasing {
  /** What is sent in place of a question. */
  request(question: Question, passage: Passage): Request;
  /** The reply as the method expects it. */
  reply?(reply: Reply): Reply;
}

type Rephrased = Question & { readonly original: Question; readonly passage: Passage };

/** Any method, asked in another way. It still reads and teaches its own questions. */
export function rephrase(method: Method, { request, reply = (same) => same }: Rephrasing): Method<Rephrased> {
  const wrap = (original: Question, passage: Passage): Rephrased => ({
    ...request(original, passage),
    task: original.task,
    focal: original.focal,
    original,
    passage,
  });
  return {
    ...method,
    *questions(passage, tasks, seed) {
      for (const question of method.questions(passage, tasks, seed)) yield wrap(question, passage);
    },
    split: ({ original }, passage) =>
      method.split?.(original, passage).map((part) => wrap(part, passage)) ?? [],
    followUp({ original, passage }, given) {
      const again = method.followUp?.(original, reply(given));
      return again && wrap(again, passage);
    },
    teacher(gold, seed) {
      const teacher = method.teacher(gold, seed);
      return { answer: ({ original }) => teacher.answer(original) };
    },
    read: ({ original }, given) => method.read(original, reply(given)),
  };
}
