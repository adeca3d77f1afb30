import { byPosition, checkLimits, type EventDocument, type Mention, type Problem } from "@erekit/ere-types";
import { dropFaulty } from "../drop-faulty.ts";
import { conllScheme } from "../schemes/conll.ts";
import type { Line } from "../text/lines.ts";
import { joinTokens } from "../text/tokens.ts";

/** A bracketed run of tokens, counted from 0 through the whole document. */
interface Bracket {
  readonly chain: string;
  readonly first: number;
  readonly place: string;
  last?: number;
}

/** A mention's id is its token range, such as `3-6`, so that a key and a response agree on it. */
export function readPart(
  lines: readonly Line[],
  { id, place }: { id: string; place: string },
): EventDocument {
  const words: string[][] = [[]];
  const brackets: Bracket[] = [];
  const open = new Map<string, Bracket[]>();
  const problems: Problem[] = [];
  let token = 0;
  for (const line of lines) {
    const columns = line.text.trim().split(/\s+/);
    if (!columns[0]) {
      words.push([]);
      continue;
    }
    // The word is the fourth of the full set of columns. Cut-down files have it just before the chains.
    words.at(-1)?.push(columns[Math.min(3, columns.length - 2)] ?? "_");
    for (const [, opens, chain = "", closes] of (columns.at(-1) ?? "").matchAll(/(\()?([^()|]+)(\))?/g)) {
      const stack = open.get(chain) ?? [];
      if (opens) {
        const bracket = { chain, first: token, place: line.place };
        brackets.push(bracket);
        stack.push(bracket);
        open.set(chain, stack);
      }
      const closed = closes ? stack.pop() : undefined;
      if (closed) closed.last = token;
      else if (closes)
        problems.push({
          code: "misplaced-mention",
          message: `Skipped ${line.place}: "${chain})" closes nothing.`,
        });
    }
    token++;
  }

  const { text, sentences, tokens } = joinTokens(words.filter(({ length }) => length > 0));
  checkLimits({ characters: text.length, mentions: brackets.length }, place);
  const mentions = new Map<string, Mention>();
  const chains = new Map<string, string[]>();
  for (const bracket of brackets) {
    const [start, end] = [tokens[bracket.first]?.start, tokens[bracket.last ?? -1]?.end];
    if (start === undefined || end === undefined) {
      problems.push({
        code: "misplaced-mention",
        message: `Skipped ${bracket.place}: "(${bracket.chain}" is never closed.`,
      });
      continue;
    }
    const range = `${bracket.first}-${bracket.last}`;
    mentions.set(range, { id: range, kind: "event", start, end, text: text.slice(start, end) });
    const members = chains.get(bracket.chain) ?? [];
    members.push(range);
    chains.set(bracket.chain, members);
  }
  return dropFaulty({
    version: 1,
    id,
    text,
    scheme: conllScheme.name,
    sentences,
    mentions: [...mentions.values()].sort(byPosition),
    clusters: [...chains.values()],
    annotated: { tasks: ["coreference"] },
    problems,
  });
}
