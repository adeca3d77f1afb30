import type { LanguageModel } from "@erekit/ere-types";

export interface RecordedAnswers extends LanguageModel {
  /** The ids that no question has had so far. */
  unused(): string[];
}

/** A model that replies from answers made elsewhere, matched to questions by id. */
export function recordedAnswers(
  answers: ReadonlyMap<string, string>,
  fits: LanguageModel["fits"],
): RecordedAnswers {
  const unused = new Set(answers.keys());
  return {
    fits,
    async *answer(requests) {
      for (const { id } of requests) {
        const text = answers.get(id);
        unused.delete(id);
        if (text !== undefined) yield { id, text, finish: "stop" };
      }
    },
    unused: () => [...unused],
  };
}
