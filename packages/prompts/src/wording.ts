import * as z from "zod";

/** Every string of a question and an answer. `{name}` is filled in. Model folders store theirs. */
export const wordingSchema = z.strictObject({
  /** Around a trigger in the document. Takes `{alias}`. */
  markOpening: z.string(),
  markClosing: z.string(),
  /** How a question or an answer names a mention. Takes `{alias}` and `{trigger}`. */
  reference: z.string(),
  /** Takes `{tasks}` and `{document}`. */
  document: z.string(),
  /** One of `{tasks}`. Takes `{task}`, `{description}`, `{labels}` and `{form}`. */
  task: z.string(),
  /** Takes `{task}` and `{event}`. */
  question: z.string(),
  /** Follows the question when only some marked mentions may be named. Takes `{candidates}`. */
  among: z.string(),
});

export type Wording = Readonly<z.infer<typeof wordingSchema>>;

/** For fine-tuning: the model learns the tasks from its examples, and every token costs time. */
export const briefWording: Wording = {
  // The space keeps a trigger the token that it is in prose. The alias comes last, where it has seen the trigger.
  markOpening: "< ",
  markClosing: " {alias}>",
  // A small model learns to point by number much sooner than by word.
  reference: "{alias} {trigger}",
  document: "{document}",
  task: "",
  question: "{task} {event}",
  among: " in {candidates}",
};

/** For a model that has only the prompt to go by. */
export const fullWording: Wording = {
  ...briefWording,
  document:
    "Work out how the events of a document relate. Angle brackets mark each event or time, with its id " +
    "last: < words e0>. A question names a task and one marked event, A. For each label of that task, " +
    "list every marked B that it holds for, by its id and words, or write none. Answer on one line.\n\n" +
    "{tasks}Document:\n{document}",
  task: "Task {task}. {description}\n{labels}\nForm of the answer: {form}\n\n",
  question: "Task {task}, with A = {event}.",
  among: " Choose B from {candidates} only.",
};

/** Fills in one pass, so that a value which looks like a placeholder stays as it is. */
export function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}
