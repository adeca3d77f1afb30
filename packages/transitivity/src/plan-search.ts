import type { Composition, Grammar } from "./compile-rules.ts";
import { ingredients } from "./ingredients.ts";

/** What a search for one symbol does with each symbol that it has derived so far. */
export interface Plan {
  /** By the first link's symbol: that symbol, if it can begin a derivation of the goal. */
  readonly starts: readonly (readonly number[])[];
  /** By symbol so far, then by the next link's symbol: what the two give. */
  readonly steps: readonly (readonly (readonly number[])[])[];
  /** By symbol so far: rules whose `second` needs a search of its own. */
  readonly calls: readonly (readonly Composition[])[];
}

const planned = new WeakMap<Grammar, (goal: number) => Plan>();

/**
 * Most derivations can be regrouped to take one link at a time, from the left, and a search for those
 * is linear. The rest, such as OVERLAP (OVERLAP BEFORE), need an inner search. Each rule gets a
 * symbol of its own for that, which only the right-hand sides that cannot be regrouped produce.
 */
export function planSearch(grammar: Grammar): (goal: number) => Plan {
  const known = planned.get(grammar);
  if (known) return known;
  const { compositions, size } = grammar;
  const table = tabulate(compositions, size);
  const compose = (first: number, second: number): readonly number[] => table[first]?.[second] ?? [];
  const stubborn = compositions.map((outer) =>
    compositions.filter(
      (inner) =>
        inner.result === outer.second &&
        !compose(outer.first, inner.first).some((left) => compose(left, inner.second).includes(outer.result)),
    ),
  );

  const steps: Composition[] = [];
  const calls: Composition[] = [];
  const addRule = (rule: Composition, result: number): void => {
    const index = compositions.indexOf(rule);
    steps.push({ ...rule, result });
    if (stubborn[index]?.length) calls.push({ first: rule.first, second: size + index, result });
  };
  compositions.forEach((rule, index) => {
    addRule(rule, rule.result);
    for (const inner of stubborn[index] ?? []) addRule(inner, size + index);
  });

  const plans = new Map<number, Plan>();
  const planFor = (goal: number): Plan => {
    let plan = plans.get(goal);
    if (!plan) {
      const starts = ingredients(steps, [goal], ["first"]);
      const useful = (rule: Composition): boolean => starts.has(rule.result);
      plan = {
        starts: table.map((_, symbol) => (starts.has(symbol) ? [symbol] : [])),
        steps: tabulate(steps.filter(useful), size),
        calls: table.map((_, symbol) => calls.filter((rule) => rule.first === symbol && useful(rule))),
      };
      plans.set(goal, plan);
    }
    return plan;
  };
  planned.set(grammar, planFor);
  return planFor;
}

function tabulate(rules: readonly Composition[], size: number): number[][][] {
  const table = Array.from({ length: size }, () => Array.from({ length: size }, (): number[] => []));
  for (const { first, second, result } of rules) table[first]?.[second]?.push(result);
  return table;
}
