import type { Span } from "@erekit/ere-types";

/** A partial alignment: `count` tokens are placed, and the sentence is used up to `at`. */
interface Step {
  readonly count: number;
  readonly at: number;
  /** Where the last of those tokens starts, if this step placed it. */
  readonly start?: number;
  readonly previous?: Step;
}

/** Bounds the search on tokens that have nothing to do with their sentence. */
const MAX_STEPS = 200_000;

const SPELLINGS = new Map([
  ["``", ['"', "“", "''"]],
  ["''", ['"', "”", "``"]],
]);

/**
 * Finds each token in its sentence, with the fewest mismatches. MAVEN-ERE's tokens may be
 * lower-cased, have rewritten quotes, or read `unk`. A token that is not there has no span.
 */
export function alignTokens(sentence: string, tokens: readonly string[]): (Span | undefined)[] {
  const tried = new Set<number>();
  let round: Step[] = [{ count: 0, at: 0 }];
  // Each round allows one more mismatch, so the first alignment to finish is a best one.
  while (round.length > 0 && tried.size < MAX_STEPS) {
    const next: Step[] = [];
    for (const from of round) {
      const step = followMatches(from, sentence, tokens);
      const start = skipSpace(sentence, step.at);
      if (step.count === tokens.length && start === sentence.length) return spansOf(step, tokens.length);
      const state = step.count * (sentence.length + 1) + start;
      if (tried.has(state)) continue;
      tried.add(state);

      let wordEnd = start;
      while (wordEnd < sentence.length && !isSpace(sentence, wordEnd)) wordEnd++;
      if (step.count < tokens.length) {
        // The token stands for some of this word, or for nothing.
        for (let at = wordEnd; at > start; at--)
          next.push({ count: step.count + 1, at, start, previous: step });
        next.push({ count: step.count + 1, at: start, previous: step });
      }
      if (wordEnd > start) next.push({ count: step.count, at: wordEnd, previous: step });
    }
    round = next;
  }
  return [];
}

function followMatches(from: Step, sentence: string, tokens: readonly string[]): Step {
  let step = from;
  for (let token = tokens[step.count]; token !== undefined; token = tokens[step.count]) {
    const start = skipSpace(sentence, step.at);
    const length = matchLength(sentence, start, token);
    if (length === 0) break;
    step = { count: step.count + 1, at: start + length, start, previous: step };
  }
  return step;
}

function matchLength(sentence: string, start: number, token: string): number {
  if (token === "unk") return 0;
  if (sentence.startsWith(token, start)) return token.length;
  if (sentence.slice(start, start + token.length).toLowerCase() === token.toLowerCase()) return token.length;
  return SPELLINGS.get(token)?.find((spelling) => sentence.startsWith(spelling, start))?.length ?? 0;
}

function isSpace(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code <= 32 || (code > 127 && /\s/.test(text.charAt(at)));
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text, at)) at++;
  return at;
}

function spansOf(last: Step, count: number): (Span | undefined)[] {
  const spans = new Array<Span | undefined>(count).fill(undefined);
  for (let step: Step | undefined = last; step; step = step.previous) {
    if (step.start !== undefined) spans[step.count - 1] = { start: step.start, end: step.at };
  }
  return spans;
}
