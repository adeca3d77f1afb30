import { eventNamer, joinClusters, type Relation, type RuleSet } from "@erekit/ere-types";
import { repair } from "@erekit/transitivity";
import type { Claims, Graph } from "./decision.ts";
import { says } from "./time-labels.ts";

/** Stands for a coreference link. The brackets keep it apart from the labels of a scheme. */
const SAME = "(same event)";

/** A graph with no contradiction. Dates win over guesses, and the surer guess over the less sure. */
export function repairGraph(
  { dated, relations, coreference }: Claims,
  rules: RuleSet,
  isDirect = false,
): Graph {
  // `repair` takes an edge without a confidence for certain, and the earlier of equals.
  const facts = dated.map(({ source, label, target }) => ({ source, label, target }));
  // A model that orders every event puts something between any two mentions, so there order has no say against coreference.
  const clusters =
    isDirect || coreference.length === 0
      ? joinClusters(
          coreference,
          relations.filter(({ label }) => rules.acyclic?.some((group) => group.includes(label))),
        )
      : chooseClusters({ dated: facts, relations, coreference }, rules);
  const eventOf = eventNamer(clusters);
  const between = relations.filter(({ source, target }) => eventOf(source) !== eventOf(target));
  const kept = new Set(repair([...facts, ...between], { rules, clusters }));
  return {
    relations: [
      ...dated.filter((_, index) => kept.has(facts[index] as Relation)),
      ...between.filter((relation) => kept.has(relation)),
    ],
    clusters,
  };
}

/** `repair` takes clusters as true, so coreference links first compete as edges, in each order that the rules keep. */
function chooseClusters(claims: Claims, rules: RuleSet): string[][] {
  let rivals: readonly Relation[] = [
    ...claims.dated,
    ...claims.coreference.map((link) => ({ ...link, label: SAME })),
    ...claims.relations,
  ];
  for (const order of ordersOf(rules)) {
    const entered = rivals.filter(({ label }) => order.labels.includes(label));
    const kept = new Set(repair(entered, { rules: order }));
    if (kept.size < entered.length)
      rivals = rivals.filter((edge) => kept.has(edge) || !order.labels.includes(edge.label));
  }
  // That two mentions are simultaneous speaks for their being one event, not against it.
  const agrees = new Set(
    rules.labels.filter(
      (label) => rules.symmetric?.includes(label) && says(rules, label, ["start", ["="], "start"]),
    ),
  );
  return joinClusters(
    rivals.filter(({ label }) => label === SAME),
    rivals.filter(({ label }) => label !== SAME && !agrees.has(label)),
  );
}

// `repair` compiles a rule set once for each object.
const orders = new WeakMap<RuleSet, readonly RuleSet[]>();

/** Time, and each acyclic group, as an order in which the mentions of an event have one place. */
function ordersOf(rules: RuleSet): readonly RuleSet[] {
  const withSame = (endpoints: NonNullable<RuleSet["endpoints"]>): RuleSet => ({
    labels: [...Object.keys(endpoints), SAME],
    endpoints: {
      ...endpoints,
      [SAME]: [
        ["start", "=", "start"],
        ["end", "=", "end"],
      ],
    },
  });
  const found = orders.get(rules) ?? [
    ...(rules.acyclic ?? []).map((group) =>
      withSame(Object.fromEntries(group.map((label) => [label, [["start", "<", "start"]] as const]))),
    ),
    withSame(rules.endpoints ?? {}),
  ];
  orders.set(rules, found);
  return found;
}
