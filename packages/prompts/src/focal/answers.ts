import type { Problem, Relation, Reply } from "@erekit/ere-types";
import { type Claim, correctedChances } from "../claims.ts";
import { findMisnamed } from "../find-misnamed.ts";
import type { GoldIndex } from "../gold-index.ts";
import { writeLists } from "../grammar.ts";
import type { Marked } from "../marks.ts";
import type { GoldAnswer } from "../method.ts";
import { type ParsedAnswer, parseAnswer } from "../parse-answer.ts";
import type { MethodSettings } from "../settings.ts";
import { edgeOf, endsOf, type FocalQuestion } from "./questions.ts";

/** A gold relation that a question's answer names. */
export interface Named {
  readonly other: Marked;
  readonly relation: Relation;
}

/** The gold answer: the line of lists, and the rationales for what it names, before or after it. */
export function teachLists(
  { task, focal, candidates, lists, grammar }: FocalQuestion,
  gold: GoldIndex,
  { rationalesFirst }: MethodSettings,
  explain: (named: readonly Named[]) => readonly string[],
): GoldAnswer {
  const named: Named[] = [];
  const indices = lists.map((list) => {
    const found: number[] = [];
    if (!list.incoming && !gold.isSource(focal.mention.id, list.label)) return found;
    candidates.forEach((other, index) => {
      const relation = gold.find(edgeOf(list, focal, other));
      if (!relation) return;
      named.push({ other, relation });
      found.push(index);
    });
    return found;
  });
  const line = writeLists(grammar, indices);
  return {
    text: (rationalesFirst ? [...explain(named), line] : [line, ...explain(named)]).join("\n"),
    polarity: gold.polarity(task, named.length > 0, () => candidates.map((other) => [focal, other])),
  };
}

/** Every candidate in every list, with its chance, if the reply has chances. */
export function scoredClaims(
  { task, focal, candidates, lists }: FocalQuestion,
  reply: Reply,
  { negativesKept }: MethodSettings,
): Claim[] | undefined {
  const chances = correctedChances(reply, negativesKept[task.name]);
  if (!chances) return undefined;
  return lists.flatMap((list, at) =>
    candidates.map((other, item) => ({
      ...endsOf(list, focal, other),
      label: list.label,
      confidence: chances[at]?.[item] ?? 0,
    })),
  );
}

export interface WrittenClaims extends Pick<ParsedAnswer, "chains" | "coreferent"> {
  readonly claims: readonly Claim[];
  readonly problems: readonly Problem[];
}

/** What a written answer's lists claim, and its rationales. */
export function writtenClaims({ focal, candidates, lists }: FocalQuestion, text: string): WrittenClaims {
  const misnamed = findMisnamed(text, [focal, ...candidates]);
  if (misnamed) return { claims: [], chains: [], coreferent: [], problems: [misnamed] };
  const byId = new Map([focal, ...candidates].map((marked) => [marked.mention.id, marked]));
  const parsed = parseAnswer(text, {
    labels: lists.map(({ name }) => name),
    aliases: aliasesOf([focal, ...candidates]),
  });
  const claims = lists.flatMap((list) =>
    parsed.claims
      .filter(({ label }) => label === list.name)
      .map(({ target }) => ({ ...endsOf(list, focal, byId.get(target) as Marked), label: list.label })),
  );
  return { ...parsed, claims };
}

export function aliasesOf(marked: readonly Marked[]): Map<string, string> {
  return new Map(marked.map(({ alias, mention }) => [alias, mention.id]));
}
