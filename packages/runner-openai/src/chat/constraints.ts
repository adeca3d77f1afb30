import type { AnswerGrammar } from "@erekit/ere-types";
import type { Message } from "@erekit/prompts";

/** The grammar as llama.cpp and XGrammar read it. `from3` is a list whose first item is the fourth or a later one. */
export function toGbnf({ openings, items, empty, itemSeparator, listSeparator }: AnswerGrammar): string {
  const root = openings.map((opening) => `${literal(opening)} list`).join(` ${literal(listSeparator)} `);
  const rules = items.map((item, at) => {
    const later = `from${at + 1}`;
    const rest = at + 1 < items.length ? ` (${literal(itemSeparator)} ${later})? | ${later}` : "";
    return `from${at} ::= ${literal(item)}${rest}`;
  });
  return [
    `root ::= ${root}`,
    `list ::= ${literal(empty)}${items.length > 0 ? " | from0" : ""}`,
    ...rules,
  ].join("\n");
}

/** Triggers are users' text. */
function literal(text: string): string {
  const escaped = text
    .replace(/["\\]/g, "\\$&")
    .replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `"${escaped}"`;
}

/** What a list is called in JSON. */
export function listName(opening: string): string {
  return opening.trim().replace(/:$/, "") || "answer";
}

/** For a server that takes no grammar: an object with an array for each list. */
export function toJsonSchema(
  { openings, items }: AnswerGrammar,
  { listsItems }: { listsItems: boolean },
): object {
  const item = {
    type: "string",
    ...(listsItems && items.length > 0 && { enum: items.map((text) => text.trim()) }),
  };
  const names = openings.map(listName);
  return {
    type: "object",
    properties: Object.fromEntries(names.map((name) => [name, { type: "array", items: item }])),
    required: names,
    additionalProperties: false,
  };
}

/** A schema constrains a model without telling it, and the wording has asked for a line. */
export function askForJson(messages: readonly Message[]): Message[] {
  return endWith(
    messages,
    "\nGive that answer as a JSON object with an array for each list, empty for none.",
  );
}

export function endWith(messages: readonly Message[], text: string): Message[] {
  return messages.map((message, at) =>
    at === messages.length - 1 ? { ...message, content: message.content + text } : message,
  );
}
