import type { MentionKind } from "./document.ts";
import { EreError } from "./error.ts";
import type { RuleSet } from "./rules.ts";

export interface Label<Name extends string = string> {
  readonly name: Name;
  /** What "A LABEL B" means, as a clause about A and B. Prompts quote it. */
  readonly description: string;
}

export interface Task<LabelName extends string = string> {
  readonly name: string;
  readonly description: string;
  /** In the order that an answer lists them. A label belongs to one task of its scheme. */
  readonly labels: readonly Label<LabelName>[];
  /** The kinds of mention that it relates. */
  readonly kinds: readonly MentionKind[];
  /** Its one label says that two mentions are the same event, and it is stored as `clusters`. */
  readonly clusters?: true;
}

export interface Scheme<LabelName extends string = string> {
  readonly name: string;
  readonly tasks: readonly Task<LabelName>[];
  readonly rules: RuleSet;
}

export const hasLabel = (task: Task, label: string): boolean =>
  task.labels.some(({ name }) => name === label);

export const labelsOf = (scheme: Scheme): string[] =>
  scheme.tasks.flatMap((task) => task.labels.map(({ name }) => name));

/** The label that says that two mentions are one event, if the scheme has such a task. */
export const clusterLabel = (scheme: Scheme): string | undefined =>
  scheme.tasks.find(({ clusters }) => clusters)?.labels[0]?.name;

export function tasksByLabel(tasks: readonly Task[]): ReadonlyMap<string, Task> {
  return new Map(tasks.flatMap((task) => task.labels.map(({ name }) => [name, task])));
}

/** The named tasks, in the scheme's order; all of them if none is named. */
export function selectTasks(scheme: Scheme, names?: readonly string[]): readonly Task[] {
  if (!names) return scheme.tasks;
  const known = scheme.tasks.map((task) => task.name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new EreError(
      "usage",
      `The scheme "${scheme.name}" has no task "${unknown}". Choose from: ${known.join(", ")}.`,
    );
  }
  return scheme.tasks.filter((task) => names.includes(task.name));
}
