import type { AnswerGrammar, Task } from "@erekit/ere-types";

/**
 * The answers that name only these references. Each piece starts at a space or is punctuation,
 * so it has the same tokens alone as within the line.
 */
export function answerGrammar(task: Task, references: readonly string[]): AnswerGrammar {
  return {
    // Lower case is one or two tokens for a label where capitals are up to five.
    openings: task.labels.map(({ name }, index) => `${index > 0 ? " " : ""}${name.toLowerCase()}:`),
    items: references.map((reference) => ` ${reference}`),
    empty: " none",
    itemSeparator: ",",
    listSeparator: ";",
  };
}

/** The line in which each list names the items at these indices. */
export function writeLists(grammar: AnswerGrammar, lists: readonly (readonly number[])[]): string {
  return grammar.openings
    .map((opening, list) => {
      const items = (lists[list] ?? []).map((index) => grammar.items[index]);
      return opening + (items.join(grammar.itemSeparator) || grammar.empty);
    })
    .join(grammar.listSeparator);
}
