import { memoize, type Passage, type Prompt, type Task } from "@erekit/ere-types";
import { type Marked, markText, nameMentions } from "./marks.ts";
import type { MethodSettings } from "./settings.ts";
import { fill } from "./wording.ts";

/** What a task's description says of its answers. */
interface AnswerForm {
  readonly labels: readonly { readonly name: string; readonly description: string }[];
  readonly form: string;
}

/** A passage, ready to be asked about. */
export interface Presented {
  /** The mentions that a task relates, in text order. */
  related(task: Task): Marked[];
  /** In the paper layout, only the `shown` mentions are marked. */
  prompt(task: Task, shown: readonly Marked[], question: string): Prompt;
}

interface Presenter {
  /** The tasks as they are asked: each alone, or all that the model knows as one. */
  asked(tasks: readonly Task[]): readonly Task[];
  present(passage: Passage): Presented;
  longestPrompt(passage: Passage): Prompt;
}

/** `knownTasks` are all that the model knows: the shared context is the same whichever of them is asked. */
export function createPresenter(
  knownTasks: readonly Task[],
  { wording, layout, tasksAtOnce }: MethodSettings,
  formOf: (task: Task, example: string) => AnswerForm,
): Presenter {
  const all = joinTasks(knownTasks);
  const asked = (tasks: readonly Task[]): readonly Task[] =>
    tasksAtOnce && tasks.length > 0 ? [all] : tasks;

  const describe = memoize((task: Task): string => {
    // The example's alias is no mention's, so a model that copies it makes no claim.
    const { labels, form } = formOf(task, fill(wording.reference, { trigger: "words", alias: "eN" }));
    return fill(wording.task, {
      task: task.name,
      description: task.description,
      labels: labels.map(({ name, description }) => `- ${name.toLowerCase()}: ${description}`).join("\n"),
      form,
    });
  });
  const write = ({ text }: Passage, marked: readonly Marked[], tasks: readonly Task[]): string =>
    fill(wording.document, {
      tasks: tasks.map(describe).join(""),
      document: markText(text, marked, wording),
    });

  function present(passage: Passage): Presented {
    const named = nameMentions(passage.text, passage.mentions, wording);
    const related = (task: Task): Marked[] =>
      named.filter(({ mention }) => task.kinds.includes(mention.kind));
    const context = layout === "shared" ? write(passage, related(all), asked(knownTasks)) : undefined;
    return {
      related,
      prompt: (task, shown, question) =>
        context === undefined
          ? { context: "", tail: `${write(passage, shown, [task])}\n\n${question}` }
          : { context, tail: question },
    };
  }

  function longestPrompt(passage: Passage): Prompt {
    const named = nameMentions(passage.text, passage.mentions, wording);
    const marked = named.filter(({ mention }) => all.kinds.includes(mention.kind));
    const event = longest(marked.map(({ reference }) => reference));
    const task = longest(asked(knownTasks).map(({ name }) => name));
    return {
      context: write(passage, marked, asked(knownTasks)),
      tail: fill(wording.question, { task, event, other: event }),
    };
  }

  return { asked, present, longestPrompt };
}

export function joinTasks(tasks: readonly Task[]): Task {
  return {
    name: "all",
    description: tasks.map(({ description }) => description).join("; "),
    labels: tasks.flatMap(({ labels }) => labels),
    kinds: [...new Set(tasks.flatMap(({ kinds }) => kinds))],
  };
}

function longest(texts: readonly string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), "");
}
