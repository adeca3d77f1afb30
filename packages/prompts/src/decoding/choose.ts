import { softmax } from "@erekit/ere-types";
import type { Decoding } from "./decoding.ts";

/** One way to go on, spelt by any of these token sequences. No spelling may be the start of another option's. */
export type Option = readonly (readonly number[])[];

interface Spelling {
  readonly option: number;
  readonly tokens: readonly number[];
}

/**
 * The chance of each option, when only tokens that lead to one of them are allowed.
 * The model is asked only where options part, and a branch below `least` is shared out evenly instead.
 */
export function* choose(
  written: readonly number[],
  options: readonly Option[],
  least: number,
): Decoding<number[]> {
  const chances = options.map(() => 0);

  function* descend(spellings: readonly Spelling[], depth: number, mass: number): Decoding<void> {
    const remaining = new Set(spellings.map(({ option }) => option));
    if (remaining.size === 1 || mass < least) {
      for (const option of remaining) chances[option] = (chances[option] as number) + mass / remaining.size;
      return;
    }
    const branches = new Map<number, Spelling[]>();
    for (const spelling of spellings) {
      const token = spelling.tokens[depth];
      if (token === undefined) throw new Error("One option of the grammar is the start of another.");
      branches.set(token, [...(branches.get(token) ?? []), spelling]);
    }
    const path = (spellings[0] as Spelling).tokens.slice(0, depth);
    const allowed = [...branches.keys()];
    const shares = allowed.length === 1 ? [1] : softmax(yield { written: [...written, ...path], allowed });
    for (const [index, branch] of [...branches.values()].entries()) {
      yield* descend(branch, depth + 1, mass * (shares[index] as number));
    }
  }

  yield* descend(
    options.flatMap((spelt, option) => spelt.map((tokens) => ({ option, tokens }))),
    0,
    1,
  );
  return chances;
}
