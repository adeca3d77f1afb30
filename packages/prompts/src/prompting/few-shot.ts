import {
  EreError,
  type EventDocument,
  lettersOf,
  type Passage,
  type Prompt,
  type Task,
} from "@erekit/ere-types";
import { shuffle } from "@erekit/partition";
import type { Method } from "../method.ts";
import { rephrase } from "./rephrase.ts";

/** A short stretch of a labelled document. */
export interface Excerpt {
  readonly gold: EventDocument;
  readonly passage: Passage;
}

export interface FewShotOptions {
  readonly excerpts: readonly Excerpt[];
  readonly tasks: readonly Task[];
  /** Worked examples for each question. */
  readonly shots: number;
  readonly seed: number;
}

interface Example {
  readonly excerpt: Excerpt;
  readonly prompt: string;
  readonly answer: string;
}

/** Every so many examples, one has no relation, so that "none" is shown too. */
const NEGATIVE_EVERY = 3;

/** Puts seeded worked examples between a method's instructions and the document. */
export function withExamples(method: Method, options: FewShotOptions): Method {
  const byTask = drawExamples(method, options);

  const byPassage = new WeakMap<Passage, Example[]>();

  function insert(prompt: Prompt, task: string, passage: Passage): Prompt {
    // An example from the document itself would show it its own gold.
    const own =
      byPassage.get(passage) ?? [...byTask.values()].flat().filter(({ excerpt }) => isFrom(excerpt, passage));
    byPassage.set(passage, own);
    const chosen = (byTask.get(task) ?? [])
      .filter((example) => !own.includes(example))
      .slice(0, options.shots);
    const opening = prompt.context || prompt.tail;
    if (chosen.length === 0) return prompt;
    const shared = Math.min(...chosen.map((example) => sharedParagraphs(opening, example.prompt)));
    const worked = chosen.map(({ prompt: asked, answer }, index) =>
      renameAliases(`Example ${index + 1}\n${asked.slice(shared)}\nAnswer: ${answer}\n\n`),
    );
    const heading = "Now the real document. The ids of the examples are not its ids.\n";
    const whole = opening.slice(0, shared) + worked.join("") + heading + opening.slice(shared);
    return prompt.context ? { ...prompt, context: whole } : { ...prompt, tail: whole };
  }

  return {
    ...rephrase(method, {
      request: (question, passage) => ({
        ...question,
        prompt: insert(question.prompt, question.task.name, passage),
      }),
    }),
    longestPrompt(passage) {
      const bare = method.longestPrompt(passage);
      return [...byTask.keys()]
        .map((task) => insert(bare, task, passage))
        .reduce((a, b) => (b.context.length + b.tail.length > a.context.length + a.tail.length ? b : a));
    },
  };
}

/** For each task, one example from each of enough documents to leave one out. */
function drawExamples(
  method: Method,
  { excerpts, tasks, shots, seed }: FewShotOptions,
): Map<string, Example[]> {
  const byTask = new Map<string, Example[]>();
  const isFull = (examples: readonly Example[]): boolean => examples.length > shots;
  for (const excerpt of shuffle(excerpts, [seed, "examples"])) {
    const teacher = method.teacher(excerpt.gold, seed);
    const questions = [...method.questions(excerpt.passage, tasks, seed)];
    for (const question of shuffle(questions, [seed, excerpt.passage.id])) {
      const examples = byTask.get(question.task.name) ?? [];
      byTask.set(question.task.name, examples);
      if (isFull(examples) || examples.some((one) => one.excerpt.gold === excerpt.gold)) continue;
      const { text, polarity } = teacher.answer(question);
      const mayBeNegative = examples.length % NEGATIVE_EVERY === NEGATIVE_EVERY - 1;
      if (polarity === "unknown" || (polarity === "negative" && !mayBeNegative)) continue;
      const { context, tail } = question.prompt;
      examples.push({ excerpt, prompt: context ? `${context}\n${tail}` : tail, answer: text });
    }
    if (byTask.size >= tasks.length && [...byTask.values()].every(isFull)) break;
  }
  const fewest =
    byTask.size > 0 ? [...byTask].find(([, { length }]) => length < shots) : ([tasks[0]?.name, []] as const);
  if (!fewest) return byTask;
  const [short, found] = fewest;
  throw new EreError(
    "input",
    `The examples give ${found.length} of the ${shots} worked answers that "${short}" needs, one from each document. ` +
      "Give more labelled documents, or lower `shots`.",
  );
}

function isFrom({ gold, passage: excerpt }: Excerpt, passage: Passage): boolean {
  const letters = lettersOf(passage.text);
  return letters.includes(lettersOf(excerpt.text)) || lettersOf(gold.text).includes(letters);
}

/** The length of the whole paragraphs that both texts start with. */
function sharedParagraphs(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const end = a.slice(0, same).lastIndexOf("\n\n");
  return end < 0 ? 0 : end + 2;
}

/** `e7` becomes `x7` and `t0` becomes `y0`, which no answer can name. */
function renameAliases(text: string): string {
  return text.replace(/\b[et](?=\d+\b)/g, (letter) => (letter === "e" ? "x" : "y"));
}
