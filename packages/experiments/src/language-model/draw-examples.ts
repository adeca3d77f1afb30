import { createRandom } from "@erekit/partition";
import type { Example } from "@erekit/runner-llamafactory";
import type { GoldQuestions } from "./gold-questions.ts";
import type { Sampling, TaskSampling } from "./sampling.ts";

export interface TaskCensus {
  positive: number;
  negative: number;
  unknown: number;
}

export type Census = ReadonlyMap<string, Readonly<TaskCensus>>;

/** Counts each task's questions by what their answers teach. */
export function takeCensus(documents: readonly GoldQuestions[], seed: number): Census {
  const census = new Map<string, TaskCensus>();
  for (const asked of documents) {
    for (const { question, answer } of asked.withAnswers(seed)) {
      const counts = census.get(question.task.name) ?? { positive: 0, negative: 0, unknown: 0 };
      counts[answer.polarity]++;
      census.set(question.task.name, counts);
    }
  }
  return census;
}

/** The share of a task's negatives that gives its ratio over the whole corpus. */
export function negativeShare({ positive, negative }: TaskCensus, { negatives }: TaskSampling = {}): number {
  return negatives === undefined || negative === 0 || positive === 0
    ? 1
    : Math.min(1, (negatives * positive) / negative);
}

/** The positive questions, and a seeded sample of the negative ones (LLMERE, section 3.4). */
export function* drawExamples(
  documents: readonly GoldQuestions[],
  census: Census,
  sampling: Sampling,
  seed: number | string,
): Iterable<Example> {
  const shares = new Map(
    [...census].map(([task, counts]) => {
      const { most = Infinity, ...rest } = sampling.get(task) ?? {};
      const negative = negativeShare(counts, rest);
      const positive = Math.min(1, most / (counts.positive + negative * counts.negative));
      return [task, { positive, negative: negative * positive, unknown: 0 }];
    }),
  );
  for (const asked of documents) {
    for (const { question, answer } of asked.withAnswers(seed)) {
      const share = shares.get(question.task.name)?.[answer.polarity] ?? 0;
      if (share < 1 && createRandom([seed, question.id])() >= share) continue;
      const { repeats = 1 } = sampling.get(question.task.name) ?? {};
      for (let copy = 0; copy < repeats; copy++) yield { prompt: question.prompt, answer: answer.text };
    }
  }
}
