import type { Composition, Grammar } from "./compile-rules.ts";
import { defaultRules } from "./default-rules.ts";
import { ingredients } from "./ingredients.ts";
import { PointOrder } from "./point-order.ts";
import { type Arc, pointRules } from "./point-rules.ts";
import type { RuleSet } from "./rule-set.ts";

const residuals = new WeakMap<Grammar, Grammar>();

/**
 * The exclusions that `endpoints` and `acyclic` do not already enforce, with the compositions that lead
 * to them. Only these need implied facts to be stored. The default rules leave none.
 */
export function residualRules(grammar: Grammar): Grammar {
  const residual = residuals.get(grammar) ?? findResidual(grammar);
  residuals.set(grammar, residual);
  return residual;
}

const isDefault = (rules: RuleSet): boolean =>
  Object.entries(defaultRules).every(
    ([key, value]) => JSON.stringify(rules[key as keyof RuleSet]) === JSON.stringify(value),
  );

function findResidual(grammar: Grammar): Grammar {
  // A test proves this, which spares every program the time. A model's folder holds a copy of these rules.
  if (isDefault(grammar.rules))
    return { ...grammar, excluded: grammar.excluded.map(() => []), compositions: [] };
  const { width, arcsOf, duration } = pointRules(grammar);
  const say = (source: number, symbol: number, target: number): Arc[] => arcsOf({ source, symbol, target });
  const impossible = (arcs: readonly Arc[]): boolean =>
    new PointOrder(3 * width).add([...[0, 1, 2].map(duration), ...arcs], 0) !== undefined;
  const isSound = ({ first, second, result }: Composition): boolean =>
    say(0, result, 2).every(({ tail, head, strict }) =>
      impossible([...say(0, first, 1), ...say(1, second, 2), { tail: head, head: tail, strict: !strict }]),
    );

  // An implied fact obeys its label's arcs only if every rule that can lead to it is sound.
  const unsound = grammar.compositions.filter((rule) => !isSound(rule));
  const trusted = grammar.converse.map((_, symbol) => {
    const used = ingredients(grammar.compositions, [symbol]);
    return !unsound.some((rule) => used.has(rule.result));
  });
  const excluded = grammar.excluded.map((others, one) =>
    others.filter(
      (other) => !(trusted[one] && trusted[other] && impossible([...say(0, one, 1), ...say(0, other, 1)])),
    ),
  );
  const needed = ingredients(grammar.compositions, excluded.flat());
  return {
    ...grammar,
    excluded,
    compositions: grammar.compositions.filter((rule) => needed.has(rule.result)),
  };
}
