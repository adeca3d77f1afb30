import type { AnswerGrammar } from "@erekit/ere-types";

/** The lines in which each named list holds some of these items. */
export function answerGrammar(lists: readonly string[], items: readonly string[]): AnswerGrammar {
  return {
    // Lower case is one or two tokens for a label where capitals are up to five.
    openings: lists.map((name, index) => `${index > 0 ? " " : ""}${name.toLowerCase()}:`),
    items: items.map((item) => ` ${item}`),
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
