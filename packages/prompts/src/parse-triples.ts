import { type Edge, lettersOf, type Problem } from "@erekit/ere-types";
import { type ParseOptions, quote, readChain, unreadable, withoutTriggers } from "./answer-parts.ts";

/** A source, and no target. */
const UNFINISHED = /^\W*[et]\d+\b\D*$/i;

/** Reads an answer that gives a relation on each line, as `e1 cause e4`. */
export function parseTriples(
  text: string,
  { labels, aliases }: ParseOptions,
): { edges: Edge[]; problems: Problem[] } {
  const lines = withoutTriggers(text)
    .split(/[;\n]/)
    .filter((line) => lettersOf(line) !== "");
  const chains = lines.map((line) => (lettersOf(line) === "none" ? [] : readChain(line, labels, aliases)));
  if (!chains.some(Boolean)) return { edges: [], problems: [unreadable(text)] };
  const problems: Problem[] = lines.flatMap((line, at) =>
    chains[at]
      ? []
      : [{ code: "unreadable-item", message: `${quote(line)} is not a relation between marked mentions` }],
  );
  if (UNFINISHED.test(lines.at(-1) ?? ""))
    problems.push({ code: "cut-off", message: "the answer stops inside a relation", failed: true });
  return { edges: chains.flatMap((chain) => chain ?? []), problems };
}
