import type { Problem } from "@erekit/ere-types";
import type { Marked } from "./marks.ts";

/** An item of a list that is an id and a few plain words, as a reference is. */
const NAMED_ITEM = /(?<=[:,])[ \t]*<?([et]\d+)((?: [\p{L}'-]+){1,3})>?\.?(?=[ \t]*(?:[,;\r\n]|$))/giu;
/** Models inflect a trigger, so only so much of a word must agree. */
const STEM_LETTERS = 3;

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, STEM_LETTERS));

/** The fault of an answer that gives a mention's id with other words, as one written for another text does. */
export function findMisnamed(text: string, marked: readonly Marked[]): Problem | undefined {
  for (const [, alias = "", words = ""] of text.matchAll(NAMED_ITEM)) {
    const named = marked.find((one) => one.alias === alias.toLowerCase());
    if (!named) continue;
    const own = stemsOf(`${named.reference} ${named.mention.text}`);
    if (stemsOf(words).some((stem) => own.includes(stem))) continue;
    const message = `the answer names "${alias}${words}", but here ${alias} is "${named.mention.text}"`;
    return { code: "wrong-text", message, failed: true };
  }
  return undefined;
}
