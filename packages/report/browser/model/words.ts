import type { Entry } from "../../src/page-data.ts";
import type { Node } from "./build-model.ts";

export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export const percent = (fraction: number): string => (100 * fraction).toFixed(1);

export const titleOf = ({ id, meta }: Entry): string =>
  (typeof meta?.title === "string" && meta.title.trim()) || id;

export const triggerOf = ({ clause, mentions }: Node): string => clause?.trigger || mentions[0].text;

/** Its clause, as one string. */
export const wordsOf = (node: Node): string =>
  (node.clause?.before ?? "") + triggerOf(node) + (node.clause?.after ?? "");

/** The fewest words that name it. */
export const nameOf = (node: Node): string => (node.isPhrased ? wordsOf(node) : triggerOf(node));
