import type { LanguageModel } from "@erekit/ere-types";
import { answerId, withoutHash } from "@erekit/prompts";

export interface RecordedAnswers extends LanguageModel {
  /** The ids that no question has had so far. */
  unused(): string[];
}

const FOR_ANOTHER = "its answer was written for another text, or for other options. Ask it again";

/** A model that replies from answers made elsewhere, matched to questions by `answerId`, or by an id with no hash. */
export function recordedAnswers(
  answers: ReadonlyMap<string, string>,
  fits: LanguageModel["fits"],
): RecordedAnswers {
  const unused = new Set(answers.keys());
  const answered = new Set(answers.keys().map(withoutHash));
  return {
    fits,
    async *answer(requests) {
      for (const request of requests) {
        const { id } = request;
        if (!answered.has(id)) continue;
        const key = [answerId(request), id].find((one) => answers.has(one));
        if (key === undefined) yield { id, text: FOR_ANOTHER, finish: "error" };
        else {
          unused.delete(key);
          yield { id, text: answers.get(key) as string, finish: "stop" };
        }
      }
    },
    unused: () => [...unused],
  };
}
