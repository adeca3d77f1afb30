import type { AnswerGrammar } from "@erekit/ere-types";
import { listName } from "./constraints.ts";

/** A template may have opened the block already, so only its end is sure to be there. */
const THROUGH_REASONING =
  /^.*(?:<\/(?:think|thinking|reasoning)>|\[\/THINK\]|<\|channel\|>final<\|message\|>)\s*/is;
const OPEN_REASONING = /^\s*(?:<(?:think|thinking|reasoning)>|\[THINK\]|<\|channel\|>analysis).*$/is;
const FENCE = /^[ \t]*```[\w-]*[ \t]*(?:\r?\n|$)|```/gm;

export function hasReasoning(text: string): boolean {
  return THROUGH_REASONING.test(text) || OPEN_REASONING.test(text);
}

/** The answer itself, without a reasoning block or code fences. */
export function stripWrapping(text: string): string {
  return text.replace(THROUGH_REASONING, "").replace(OPEN_REASONING, "").replace(FENCE, "");
}

/**
 * The answer as a line of lists, or nothing if it leaves one out: a server may have ignored the constraint.
 * What is wrong within an answer is left for the method to name.
 */
export function readLists(text: string, grammar: AnswerGrammar): string | undefined {
  const line = fromJson(text, grammar) ?? text.trim();
  // An item may be named by its first word alone, which is its id.
  const entries = [grammar.empty, ...grammar.items].map((entry) => words(entry).split(" ")[0]);
  const said = ` ${words(line)} `;
  const answersAll = grammar.openings.every((opening) =>
    entries.some((entry) => said.includes(` ${words(`${opening} ${entry}`)} `)),
  );
  const isBare =
    grammar.openings.length === 1 ? entries.includes(said.split(" ")[1]) : words(line) === entries[0];
  return answersAll || isBare ? line : undefined;
}

function fromJson(text: string, grammar: AnswerGrammar): string | undefined {
  let lists: Map<string, unknown>;
  try {
    const object = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    lists = new Map(Object.entries(object).map(([name, list]) => [words(name), list]));
  } catch {
    return undefined;
  }
  const written = grammar.openings.map((opening) => {
    const list = lists.get(words(listName(opening)));
    if (list === undefined) return undefined;
    const items = [list ?? []]
      .flat()
      .map((item) => (typeof item === "string" ? item : JSON.stringify(item)).trim());
    const spelt = items.map((item) => grammar.items.find((known) => known.trim() === item) ?? ` ${item}`);
    return opening + (spelt.join(grammar.itemSeparator) || grammar.empty);
  });
  // A list that is missing was not answered, which is not the same as empty.
  return written.includes(undefined) ? "" : written.join(grammar.listSeparator);
}

/** Ignores case, punctuation and Markdown. */
function words(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
