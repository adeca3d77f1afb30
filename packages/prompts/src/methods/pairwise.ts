import type { ListRequest, Scheme, Task } from "@erekit/ere-types";
import { correctedChances, createClaimChecker, requireMutualClusters } from "../claims.ts";
import { partnersOf } from "../focal/questions.ts";
import { indexGold } from "../gold-index.ts";
import { answerGrammar, writeLists } from "../grammar.ts";
import type { Marked } from "../marks.ts";
import type { Method } from "../method.ts";
import { parseLabels } from "../parse-labels.ts";
import { createPresenter } from "../presenter.ts";
import type { MethodSettings } from "../settings.ts";
import { briefWording, fill, fullWording } from "../wording.ts";
import type { Recipe } from "./recipe.ts";

interface PairQuestion extends ListRequest {
  readonly task: Task;
  readonly focal: Marked;
  readonly other: Marked;
}

const HEADING = "label";
const namesOf = ({ labels }: Task): string[] => labels.map(({ name }) => name);

/** The baseline of LLMERE's section 4.5: one question for each task and ordered pair. */
function createPairwise(
  scheme: Scheme,
  tasks: readonly Task[],
  settings: MethodSettings,
): Method<PairQuestion> {
  const check = createClaimChecker(scheme);
  const { asked, present, longestPrompt } = createPresenter(tasks, settings, ({ labels }) => ({
    labels,
    form: `${HEADING}: its name`,
  }));
  return {
    longestPrompt,
    *questions(passage, wanted) {
      const { related, prompt } = present(passage);
      for (const task of asked(wanted)) {
        const marked = related(task);
        const grammar = answerGrammar(
          [HEADING],
          namesOf(task).map((name) => name.toLowerCase()),
        );
        for (const focal of marked) {
          for (const other of partnersOf(passage, task, focal, marked)) {
            const id = `${passage.id}/${task.name}/${focal.alias}/${other.alias}`;
            const ask = fill(settings.wording.question, {
              task: task.name,
              event: focal.reference,
              other: other.reference,
            });
            yield { id, task, focal, other, grammar, prompt: prompt(task, [focal, other], ask) };
          }
        }
      }
    },
    teacher(document) {
      const gold = indexGold(document, scheme);
      return {
        answer: ({ task, focal, other, grammar }) => {
          const held = namesOf(task).flatMap((label, index) =>
            gold.find({ source: focal.mention.id, label, target: other.mention.id }) ? [index] : [],
          );
          return {
            text: writeLists(grammar, [held]),
            polarity: gold.polarity(task, held.length > 0, () => [[focal, other]]),
          };
        },
      };
    },
    read({ task, focal: source, other: target }, reply) {
      const [chances] = correctedChances(reply, settings.negativesKept[task.name]) ?? [];
      if (chances)
        return check(
          namesOf(task).map((label, at) => ({ source, label, target, confidence: chances[at] ?? 0 })),
        );
      const written = parseLabels(reply.text, HEADING, namesOf(task));
      const { pairs, problems } = check(written.labels.map((label) => ({ source, label, target })));
      return { pairs, problems: [...written.problems, ...problems] };
    },
    merge: requireMutualClusters(scheme),
  };
}

export const pairwise: Recipe = {
  create: createPairwise,
  partitionSize: null,
  rationales: [],
  samplesNegatives: true,
  wordings: () => ({
    full: fullWording(
      "A question names a task and two marked events, A and B. Give the label of that task that holds " +
        "from A to B, or none. Answer on one line.",
      { question: "Task {task}, with A = {event} and B = {other}." },
    ),
    brief: { ...briefWording, question: "{task} {event}, {other}" },
  }),
};
