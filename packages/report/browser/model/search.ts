import type { Entry } from "../../src/page-data.ts";
import type { Link, Model, Node } from "./build-model.ts";
import { wordsOf } from "./words.ts";

/** Finds the words as typed, in any letter case or encoding of accents, and across a line end. */
export function patternOf(query: string): RegExp | undefined {
  const words = query
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s+");
  return words ? new RegExp(`(?:${words.normalize("NFC")}|${words.normalize("NFD")})`, "iu") : undefined;
}

export const entryMatches = ({ id, text, meta }: Entry, pattern: RegExp): boolean =>
  pattern.test(id) ||
  pattern.test(text) ||
  Object.values(meta ?? {}).some((value) => pattern.test(asText(value)));

export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** Those whose own words or id match, or failing any, those whose clause does. In text order. */
export function matchingNodes({ nodes }: Model, pattern: RegExp | undefined): Node[] {
  if (!pattern) return [];
  const all = [...new Set(nodes.values())].sort((a, b) => a.mentions[0].start - b.mentions[0].start);
  const isId = new RegExp(`^${pattern.source}$`, pattern.flags);
  const named = all.filter(({ mentions }) =>
    mentions.some(({ id, text }) => isId.test(id) || pattern.test(text)),
  );
  if (named.length > 0) return named;
  return all.filter((node) => pattern.test(wordsOf(node)));
}

export const linkMatches = (link: Link, pattern: RegExp, found: ReadonlySet<Node>): boolean =>
  found.has(link.from) ||
  found.has(link.to) ||
  link.relations.some(({ rationale }) => pattern.test(rationale?.text ?? ""));
