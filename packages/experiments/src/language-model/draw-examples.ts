import { createRandom } from "@erekit/partition";
import { NEGATIVES_PER_POSITIVE } from "@erekit/prompts";
import type { Example } from "@erekit/runner-llamafactory";
import type { Textbook } from "./lessons.js";

export interface TaskCensus {
  positive: number;
  negative: number;
  unknown: number;
}

export type Census = ReadonlyMap<string, Readonly<TaskCensus>>;

/** Counts each task's questions by what their answers teach. */
export function takeCensus(textbooks: readonly Textbook[], seed: number): Census {
  const census = new Map<string, TaskCensus>();
  for (const textbook of textbooks) {
    for (const { question, answer } of textbook.lessons(seed)) {
      const counts = census.get(question.task.name) ?? { positive: 0, negative: 0, unknown: 0 };
      counts[answer.polarity]++;
      census.set(question.task.name, counts);
    }
  }
  return census;
}

/** The share of a task's negatives that gives the paper's ratio over the whole corpus. */
export function negativeShare(task: string, { positive, negative }: TaskCensus): number {
  const ratio = NEGATIVES_PER_POSITIVE.get(task);
  return ratio === undefined || negative === 0 || positive === 0
    ? 1
    : Math.min(1, (ratio * positive) / negative);
}

/** Every positive question, and a seeded sample of the negative ones (LLMERE, section 3.4). */
export function* drawExamples(
  textbooks: readonly Textbook[],
  census: Census,
  seed: number | string,
): Iterable<Example> {
  const shares = new Map([...census].map(([task, counts]) => [task, negativeShare(task, counts)]));
  for (const textbook of textbooks) {
    for (const { question, answer } of textbook.lessons(seed)) {
      const isKept =
        answer.polarity === "negative"
          ? createRandom([seed, question.id])() < (shares.get(question.task.name) ?? 1)
          : answer.polarity === "positive";
      if (isKept) yield { prompt: question.prompt, answer: answer.text };
    }
  }
}
