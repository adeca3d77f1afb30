import type { Mention } from "@erekit/ere-types";
import type { Entry } from "../../src/page-data.ts";
import type { Node } from "./build-model.ts";

export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export const percent = (fraction: number): string => (100 * fraction).toFixed(1);

export const titleOf = ({ id, meta }: Entry): string =>
  (typeof meta?.title === "string" && meta.title.trim()) || id;

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** "4 Mar 2024" for a calendar date. Anything vaguer is better said in the text's own words. */
export function dateOf({ value = "", text }: Mention): string {
  const [, year, month, day, clock] =
    /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(?:(\d\d:\d\d)|[A-Z]+$).*)?)?)?$/.exec(value) ?? [];
  if (!year) return text;
  return [day && Number(day), MONTHS[Number(month) - 1], year, clock].filter(Boolean).join(" ");
}

export const triggerOf = ({ clause, mentions }: Node): string => clause?.trigger || mentions[0].text;

/** Its clause, as one string. */
export const wordsOf = (node: Node): string =>
  (node.clause?.before ?? "") + triggerOf(node) + (node.clause?.after ?? "");
