import { type Edge, edgeKey, eventNamer } from "@erekit/ere-types";
import { createChainFinder, type GraphOptions, type RuleSet } from "@erekit/transitivity";

/**
 * Tells whether an edge is stated, or in the closure of those that are `consistent`. That closure is never made,
 * since a long document's has millions of edges.
 */
export function createImplication(
  stated: readonly Edge[],
  consistent: readonly Edge[],
  options: GraphOptions & { readonly rules: RuleSet },
): (edge: Edge) => boolean {
  const { symmetric = [], inverses = [] } = options.rules;
  const eventOf = eventNamer(options.clusters ?? []);
  const betweenEvents = ({ source, label, target }: Edge): Edge => ({
    source: eventOf(source),
    label,
    target: eventOf(target),
  });
  const converses = new Map([
    ...symmetric.map((label) => [label, label] as const),
    ...inverses.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
  ]);
  function keysOf(edge: Edge): string[] {
    const label = converses.get(edge.label);
    const turned = label === undefined ? [] : [{ source: edge.target, label, target: edge.source }];
    return [edge, ...turned].map(edgeKey);
  }

  const asStated = new Set(stated.flatMap(keysOf));
  const restated = new Set(consistent.map(betweenEvents).flatMap(keysOf));
  const findChain = createChainFinder(consistent, options);
  return (edge) => {
    if (asStated.has(edgeKey(edge))) return true;
    const general = betweenEvents(edge);
    if (general.source === general.target) return false;
    return restated.has(edgeKey(general)) || findChain(edge) !== null;
  };
}
