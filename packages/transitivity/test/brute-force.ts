// Slow and literal readings of the rules, which share no code with the library.
import type { Edge, EndpointRule, RuleSet } from "../src/index.ts";

export const show = ({ source, label, target }: Edge): string => `${source} ${label} ${target}`;

/** The edge under each of its names. */
export function restatements({ source, label, target }: Edge, rules: RuleSet): Edge[] {
  const pairs = [...(rules.inverses ?? []), ...(rules.symmetric ?? []).map((name) => [name, name] as const)];
  const inverses = pairs.flatMap(([one, other]) => (one === label ? [other] : other === label ? [one] : []));
  return [
    { source, label, target },
    ...inverses.map((name) => ({ source: target, label: name, target: source })),
  ];
}

/** Every implied edge, loops included, with the fewest input edges that derive it. */
export function derive(edges: readonly Edge[], rules: RuleSet): Map<string, Edge & { length: number }> {
  const facts = new Map<string, Edge & { length: number }>();
  let changed = true;
  const note = (edge: Edge, length: number): void => {
    for (const fact of restatements(edge, rules)) {
      if ((facts.get(show(fact))?.length ?? Number.POSITIVE_INFINITY) <= length) continue;
      facts.set(show(fact), { ...fact, length });
      changed = true;
    }
  };
  for (const edge of edges) note(edge, 1);
  while (changed) {
    changed = false;
    const known = [...facts.values()];
    for (const one of known) {
      for (const other of known.filter(({ source }) => source === one.target)) {
        for (const [first, second, label] of rules.compositions ?? []) {
          if (first !== one.label || second !== other.label) continue;
          note({ source: one.source, label, target: other.target }, one.length + other.length);
        }
      }
    }
  }
  return facts;
}

/** How one point stands to another, by Floyd-Warshall: 0 for "no later", 1 for "earlier". */
export function comparePoints(
  edges: readonly Edge[],
  rules: RuleSet,
): (one: string, other: string) => number | undefined {
  const known = new Map<string, number>();
  const points = new Set<string>();
  const get = (one: string, other: string): number | undefined => known.get(`${one} ${other}`);
  const set = (one: string, other: string, strict: number): void => {
    points.add(one).add(other);
    known.set(`${one} ${other}`, Math.max(strict, get(one, other) ?? 0));
  };
  for (const { source, label, target } of edges.flatMap((edge) => restatements(edge, rules))) {
    for (const id of [source, target]) set(`${id}.start`, `${id}.end`, 1);
    for (const [left, sign, right] of rules.endpoints?.[label] ?? []) {
      if (["<", "<=", "="].includes(sign))
        set(`${source}.${left}`, `${target}.${right}`, Number(sign === "<"));
      if ([">", ">=", "="].includes(sign))
        set(`${target}.${right}`, `${source}.${left}`, Number(sign === ">"));
    }
    rules.acyclic?.forEach((group, index) => {
      if (group.includes(label)) set(`${source}.${index}`, `${target}.${index}`, 1);
    });
  }
  for (const middle of points) {
    for (const one of points) {
      const left = get(one, middle);
      if (left === undefined) continue;
      for (const other of points) {
        const right = get(middle, other);
        if (right !== undefined) set(one, other, Math.max(left, right));
      }
    }
  }
  return get;
}

export function isConsistent(edges: readonly Edge[], rules: RuleSet): boolean {
  const compare = comparePoints(edges, rules);
  const points = ["start", "end", ...(rules.acyclic ?? []).keys()];
  const ids = edges.flatMap(({ source, target }) => [source, target]);
  if (ids.some((id) => points.some((point) => compare(`${id}.${point}`, `${id}.${point}`) === 1)))
    return false;
  const facts = derive(edges, rules);
  return ![...facts.values()].some(
    ({ source, label, target }) =>
      rules.exclusions?.some(([one, other]) => one === label && facts.has(`${source} ${other} ${target}`)) ||
      rules.reverseExclusions?.some(
        ([one, other]) => one === label && facts.has(`${target} ${other} ${source}`),
      ),
  );
}

export type Interval = Readonly<Record<EndpointRule[0], number>>;

/** What MAVEN-ERE's temporal labels mean. */
export const MEANINGS: Record<string, (a: Interval, b: Interval) => boolean> = {
  BEFORE: (a, b) => a.end < b.start,
  OVERLAP: (a, b) => a.start < b.start && b.start < a.end && a.end < b.end,
  CONTAINS: (a, b) => a.start < b.start && b.end < a.end,
  SIMULTANEOUS: (a, b) => a.start === b.start && a.end === b.end,
  "ENDS-ON": (a, b) => a.end === b.start,
  "BEGINS-ON": (a, b) => a.start === b.start,
};
