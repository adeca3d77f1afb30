import type { Passage, Prompt, Task } from "@erekit/ere-types";
import { partition } from "@erekit/partition";
import { answerGrammar, writeLists } from "../grammar.js";
import { aliasRanges, type Marked, markText, nameMentions } from "../marks.js";
import type { Method, Question } from "../method.js";
import { fill, type Wording } from "../wording.js";
import type { LlmereSettings } from "./settings.js";

type Asker = Pick<Method, "questions" | "longestPrompt">;

/** `knownTasks` are all that the model knows: the shared context is the same whichever of them is asked. */
export function createAsker(knownTasks: readonly Task[], settings: LlmereSettings): Asker {
  const { wording, partitionSize } = settings;
  const isShared = settings.layout === "shared";

  const present = (passage: Passage, marked: readonly Marked[], tasks: readonly Task[]): string =>
    fill(wording.document, {
      tasks: tasks.map((task) => describeTask(task, wording)).join(""),
      document: markText(passage.text, marked, wording),
    });
  const ask = (task: Task, focal: Marked): string =>
    fill(wording.question, { task: task.name, event: focal.reference });

  function* questions(passage: Passage, tasks: readonly Task[], seed: number | string): Iterable<Question> {
    const named = nameMentions(passage.text, passage.mentions, wording);
    const context = isShared ? present(passage, relatedBy(knownTasks, named), knownTasks) : "";

    for (const task of tasks) {
      const related = relatedBy([task], named);
      for (const focal of related) {
        const parts = partition(
          related.filter((other) => other !== focal),
          // A shared tail spells its candidates out, and a range is far shorter than a list.
          { maxSize: partitionSize, seed: [seed, passage.id, focal.alias], contiguous: isShared },
        );
        for (const [index, candidates] of parts.entries()) {
          let tail = ask(task, focal);
          if (!isShared) tail = `${present(passage, [focal, ...candidates], [task])}\n\n${tail}`;
          else if (parts.length > 1) tail += fill(wording.among, { candidates: aliasRanges(candidates) });
          const references = candidates.map((candidate) => candidate.reference);
          yield {
            id: `${passage.id}/${task.name}/${focal.alias}/${index}`,
            prompt: { context, tail },
            grammar: answerGrammar(task, references),
            task,
            focal,
            candidates,
          };
        }
      }
    }
  }

  function longestPrompt(passage: Passage): Prompt {
    const marked = relatedBy(knownTasks, nameMentions(passage.text, passage.mentions, wording));
    const tails = knownTasks.flatMap((task) => marked.map((focal) => ask(task, focal)));
    return {
      context: present(passage, marked, knownTasks),
      tail: tails.reduce((longest, tail) => (tail.length > longest.length ? tail : longest), ""),
    };
  }

  return { questions, longestPrompt };
}

function relatedBy(tasks: readonly Task[], named: readonly Marked[]): Marked[] {
  return named.filter(({ mention }) => tasks.some((task) => task.kinds.includes(mention.kind)));
}

function describeTask(task: Task, wording: Wording): string {
  // The example's alias is no mention's, so a model that copies it makes no claim.
  const example = fill(wording.reference, { trigger: "words", alias: "eN" });
  return fill(wording.task, {
    task: task.name,
    description: task.description,
    labels: task.labels.map((label) => `- ${label.name.toLowerCase()}: ${label.description}`).join("\n"),
    form: writeLists(answerGrammar(task, [example]), [[0, 0]]),
  });
}
