import { lettersOf, type Problem } from "@erekit/ere-types";
import { NOTHING, unknownLabel, unreadable } from "./answer-parts.ts";

/** Reads an answer that names labels, after a heading or not. */
export function parseLabels(
  text: string,
  heading: string,
  labels: readonly string[],
): { labels: string[]; problems: Problem[] } {
  const [line = ""] = text.trim().split("\n");
  const items = line
    .split(/[,;:]/)
    .filter((item, at) => lettersOf(item) !== "" && (at > 0 || lettersOf(item) !== heading));
  const named = labels.filter((label) => items.some((item) => lettersOf(item) === lettersOf(label)));
  const strays = items.filter((item) => ![...NOTHING, ...named.map(lettersOf)].includes(lettersOf(item)));
  const problems: Problem[] = strays.map((item) => unknownLabel(item.trim(), labels));
  return { labels: named, problems: items.length > strays.length ? problems : [unreadable(text)] };
}
