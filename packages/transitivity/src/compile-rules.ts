import { at } from "./at.ts";
import { defaultRules } from "./default-rules.ts";
import { quote } from "./quote.ts";
import type { RuleSet } from "./rule-set.ts";
import { validateRules } from "./validate-rules.ts";

export interface Composition {
  readonly first: number;
  readonly second: number;
  readonly result: number;
}

/**
 * A rule set over symbols. A symbol is a label read forwards or backwards, so that inverses and
 * symmetry need no code of their own: AFTER is the symbol of BEFORE read backwards.
 */
export interface Grammar {
  readonly rules: RuleSet;
  readonly size: number;
  /** Throws for a label that the rule set lacks. */
  readonly symbolOf: (label: string) => number;
  /** By symbol: the same relation seen from its other end. */
  readonly converse: readonly number[];
  /** By symbol: its label, unless it can only be said backwards. */
  readonly labelOf: readonly (string | undefined)[];
  /** Each rule, and its mirror image. */
  readonly compositions: readonly Composition[];
  /** By symbol: those that cannot hold on the same ordered pair. */
  readonly excluded: readonly (readonly number[])[];
}

const compiled = new WeakMap<RuleSet, Grammar>();

export function compileRules(rules: RuleSet = defaultRules): Grammar {
  const known = compiled.get(rules);
  if (known) return known;
  validateRules(rules);

  const symbols = new Map<string, number>();
  const converse: number[] = [];
  const labelOf: (string | undefined)[] = [];
  for (const label of rules.labels) {
    if (symbols.has(label)) continue;
    const pair = rules.inverses?.find((row) => row.includes(label));
    const inverse = rules.symmetric?.includes(label) ? label : pair?.[1 - pair.indexOf(label)];
    const symbol = converse.length;
    symbols.set(label, symbol);
    if (inverse === label) {
      converse.push(symbol);
      labelOf.push(label);
    } else {
      converse.push(symbol + 1, symbol);
      labelOf.push(label, inverse);
      if (inverse !== undefined) symbols.set(inverse, symbol + 1);
    }
  }
  const flip = (symbol: number): number => at(converse, symbol);
  const symbolOf = (label: string): number => {
    const symbol = symbols.get(label);
    if (symbol !== undefined) return symbol;
    throw new RangeError(
      `Unknown label ${quote(label)}. Use one of ${rules.labels.join(", ")}, or pass { rules } that declare it.`,
    );
  };

  const compositions = new Map<string, Composition>();
  for (const row of rules.compositions ?? []) {
    const [first, second, result] = row.map(symbolOf) as [number, number, number];
    const mirror = { first: flip(second), second: flip(first), result: flip(result) };
    for (const rule of [{ first, second, result }, mirror]) compositions.set(JSON.stringify(rule), rule);
  }

  const excluded = converse.map(() => new Set<number>());
  const exclude = (one: number, other: number): void => {
    at(excluded, one).add(other);
    at(excluded, other).add(one);
    at(excluded, flip(one)).add(flip(other));
    at(excluded, flip(other)).add(flip(one));
  };
  for (const [one, other] of rules.exclusions ?? []) exclude(symbolOf(one), symbolOf(other));
  for (const [one, other] of rules.reverseExclusions ?? []) exclude(symbolOf(one), flip(symbolOf(other)));

  const grammar: Grammar = {
    rules,
    size: converse.length,
    symbolOf,
    converse,
    labelOf,
    compositions: [...compositions.values()],
    excluded: excluded.map((others) => [...others]),
  };
  compiled.set(rules, grammar);
  return grammar;
}
