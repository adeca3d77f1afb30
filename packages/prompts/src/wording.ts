import { memoize } from "@erekit/ere-types";
import * as z from "zod";

const PLACEHOLDER = /\{(\w+)\}/g;

/** A string that has every needed placeholder, and no unknown one. */
function template(needed: readonly string[], others: readonly string[] = []) {
  return z.string().superRefine((text, context) => {
    const found = Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);
    const known = [...needed, ...others];
    for (const name of needed.filter((one) => !found.includes(one))) context.addIssue(`it needs {${name}}`);
    for (const name of found.filter((one) => !known.includes(one)))
      context.addIssue(`{${name}} is not one of ${known.map((one) => `{${one}}`).join(", ")}`);
  });
}

/** Every string of a question. `{name}` is filled in. */
export const wordingSchema = z
  .strictObject({
    /** Around a trigger in the document. */
    markOpening: template([], ["alias"]),
    markClosing: template([], ["alias"]),
    /** How a question or an answer names a mention. */
    reference: template(["alias"], ["trigger"]),
    document: template(["document"], ["tasks"]),
    /** One of `{tasks}`. */
    task: template([], ["task", "description", "labels", "form"]),
    /** `{other}` is the second mention of a pairwise question. */
    question: template([], ["task", "event", "other"]),
    /** Follows the question when it is about only some of the marked mentions. */
    among: template(["candidates"]),
  })
  .refine(({ markOpening, markClosing }) => (markOpening + markClosing).includes("{alias}"), {
    path: ["markClosing"],
    error: "it or markOpening needs {alias}",
  });

export type Wording = Readonly<z.infer<typeof wordingSchema>>;

/** Text and names, by turns. */
const piecesOf = memoize((text: string) => text.split(PLACEHOLDER), 100);

/** Fills in one pass, so that a value which looks like a placeholder stays as it is. */
export function fill(text: string, values: Readonly<Record<string, string>>): string {
  return piecesOf(text).reduce(
    (filled, piece, at) => filled + (at % 2 === 0 ? piece : (values[piece] ?? `{${piece}}`)),
  );
}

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

/** What the corpora's annotators were told, and a model would otherwise have to guess. */
export const EVERY_LINK =
  "An event that is negated, intended or only possible counts like any other. If one event is marked more " +
  "than once, give its relations for each of its marks. Give the relations that the text plainly implies, " +
  "and those that follow from others, as well as those that it states, unless a label asks for stated ones.";

/** For a model that has only the prompt to go by. */
export function fullWording(instructions: string, own: Partial<Wording> = {}): Wording {
  return {
    ...briefWording,
    document:
      "Work out how the events of a document relate. Angle brackets mark each event or time, with its id " +
      `last: < words e0>. ${instructions}\n\n${EVERY_LINK}\n\n{tasks}Document:\n{document}`,
    task: "Task {task}. {description}\n{labels}\nForm of the answer: {form}\n\n",
    question: "Task {task}, with A = {event}.",
    among: " Choose B from {candidates} only.",
    ...own,
  };
}
