import { at } from "./at.ts";
import type { Grammar } from "./compile-rules.ts";
import type { Fact } from "./fact-table.ts";

/** Each event has a start, an end, and one more point for its place in each acyclic group. */
export const START = 0;
const END = 1;

/** One point comes before another or, unless `strict`, with it. */
export interface Arc {
  readonly tail: number;
  readonly head: number;
  readonly strict: boolean;
}

export interface PointRules {
  /** Points for each event. Point `p` of event `e` has the number `e * width + p`. */
  readonly width: number;
  readonly arcsOf: (fact: Fact) => Arc[];
  /** An event starts before it ends. */
  readonly duration: (event: number) => Arc;
}

/** `endpoints` and `acyclic` as arcs between points, so that a contradiction is a cycle with a strict arc. */
export function pointRules({ rules, symbolOf, converse }: Grammar): PointRules {
  const width = 2 + (rules.acyclic?.length ?? 0);
  const bySymbol = converse.map(() => new Map<string, Arc & { readonly fromSource: boolean }>());
  const add = (label: string, fromSource: boolean, arc: Arc): void => {
    const symbol = symbolOf(label);
    const put = (reading: number, rule: Arc & { fromSource: boolean }): unknown =>
      at(bySymbol, reading).set(JSON.stringify(rule), rule);
    put(symbol, { ...arc, fromSource });
    put(at(converse, symbol), { ...arc, fromSource: !fromSource });
  };
  const points = { start: START, end: END };
  for (const [label, rows] of Object.entries(rules.endpoints ?? {})) {
    for (const [source, comparison, target] of rows) {
      const strict = !comparison.includes("=");
      if (!comparison.includes(">")) add(label, true, { tail: points[source], head: points[target], strict });
      if (!comparison.includes("<"))
        add(label, false, { tail: points[target], head: points[source], strict });
    }
  }
  rules.acyclic?.forEach((labels, group) => {
    for (const label of labels) add(label, true, { tail: 2 + group, head: 2 + group, strict: true });
  });

  const templates = bySymbol.map((arcs) => [...arcs.values()]);
  return {
    width,
    arcsOf: ({ source, symbol, target }) =>
      at(templates, symbol).map(({ tail, head, strict, fromSource }) => ({
        tail: (fromSource ? source : target) * width + tail,
        head: (fromSource ? target : source) * width + head,
        strict,
      })),
    duration: (event) => ({ tail: event * width + START, head: event * width + END, strict: true }),
  };
}
