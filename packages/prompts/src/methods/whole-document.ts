import type { Scheme, Task, WritingRequest } from "@erekit/ere-types";
import { type Claim, createClaimChecker } from "../claims.ts";
import { aliasesOf } from "../focal/answers.ts";
import { halves } from "../focal/questions.ts";
import { indexGold } from "../gold-index.ts";
import { aliasRanges, type Marked } from "../marks.ts";
import type { Method } from "../method.ts";
import { parseTriples } from "../parse-triples.ts";
import { createPresenter, type Presented } from "../presenter.ts";
import { ANSWER_TOKENS, type MethodSettings } from "../settings.ts";
import { briefWording, fill, fullWording } from "../wording.ts";
import type { Recipe } from "./recipe.ts";

interface DocumentQuestion extends WritingRequest {
  readonly task: Task;
  readonly marked: readonly Marked[];
  /** The mentions whose relations it asks for: all of them, until an answer is cut off. */
  readonly sources: readonly Marked[];
}

/** LLMERE's Doc-SFT baseline: one question for each task, answered with every relation as a triple. */
function createWholeDocument(
  scheme: Scheme,
  tasks: readonly Task[],
  settings: MethodSettings,
): Method<DocumentQuestion> {
  const { wording } = settings;
  const check = createClaimChecker(scheme);
  const { asked, present, longestPrompt } = createPresenter(tasks, settings, ({ labels }) => ({
    labels,
    form: "eA label eB",
  }));

  function ask(
    { related, prompt }: Presented,
    id: string,
    task: Task,
    only?: readonly Marked[],
  ): DocumentQuestion {
    const marked = related(task);
    const question =
      fill(wording.question, { task: task.name }) +
      (only ? fill(wording.among, { candidates: aliasRanges(only) }) : "");
    return {
      id,
      task,
      marked,
      sources: only ?? marked,
      prompt: prompt(task, marked, question),
      maxTokens: 4 * ANSWER_TOKENS,
    };
  }

  return {
    longestPrompt,
    questions(passage, wanted) {
      const presented = present(passage);
      return asked(wanted)
        .map((task) => ask(presented, `${passage.id}/${task.name}`, task))
        .filter(({ marked }) => marked.length > 1);
    },
    split: ({ id, task, sources }, passage) =>
      halves(sources).map((only, half) => ask(present(passage), `${id}.${half}`, task, only)),
    teacher(document) {
      const gold = indexGold(document, scheme);
      return {
        answer: ({ task, marked, sources }) => {
          const pairs = sources.flatMap((a) =>
            marked.flatMap((b) => (a.alias === b.alias ? [] : [[a, b] as const])),
          );
          const lines = pairs.flatMap(([a, b]) =>
            task.labels.flatMap(({ name: label }) =>
              gold.find({ source: a.mention.id, label, target: b.mention.id })
                ? [`${a.alias} ${label.toLowerCase()} ${b.alias}`]
                : [],
            ),
          );
          return {
            text: lines.join("\n") || "none",
            polarity: gold.polarity(task, lines.length > 0, () => pairs),
          };
        },
      };
    },
    read({ task, marked }, { text }) {
      const byId = new Map(marked.map((one) => [one.mention.id, one]));
      const written = parseTriples(text, {
        labels: task.labels.map(({ name }) => name),
        aliases: aliasesOf(marked),
      });
      const { pairs, problems } = check(
        written.edges.map(
          ({ source, label, target }) =>
            ({ source: byId.get(source), label, target: byId.get(target) }) as Claim,
        ),
      );
      return { pairs, problems: [...written.problems, ...problems] };
    },
  };
}

export const wholeDocument: Recipe = {
  create: createWholeDocument,
  partitionSize: null,
  rationales: [],
  samplesNegatives: false,
  wordings: () => ({
    full: fullWording(
      "A question names a task. Write every relation of that task between marked events, one to a line, " +
        "as the id of A, the label and the id of B. If there is no such relation, write none.",
      { question: "Task {task}.", among: " Choose A from {candidates} only." },
    ),
    brief: { ...briefWording, question: "{task}", among: " from {candidates}" },
  }),
};
