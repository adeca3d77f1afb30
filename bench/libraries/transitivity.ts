import { memoize } from "@erekit/ere-types";
import { shuffle } from "@erekit/partition";
import * as rules from "@erekit/transitivity";
import { type Cases, call, mapValues, range } from "../harness/index.ts";
import { edge, extracted, path } from "../support/graphs.ts";

interface Graph {
  readonly edges: readonly rules.ScoredEdge[];
  /** After repair. */
  readonly kept: readonly rules.Edge[];
  readonly options: rules.GraphOptions;
}

const graphOf = (edges: readonly rules.ScoredEdge[], options: rules.GraphOptions = {}): Graph => ({
  edges: shuffle(edges, 0),
  kept: shuffle(rules.repair(edges, options), 0),
  options,
});

const [SPARSE, DENSE] = ["Sparse: 200 events, 10% noise", "Dense: a closed order of 1,000 edges"];
const denseEvents = (scale: number): number => Math.round(45 * Math.sqrt(scale));
const GRAPHS = {
  [SPARSE]: memoize((scale: number) => graphOf(extracted(200 * scale, 0.1))),
  [DENSE]: memoize((scale: number) => {
    const size = denseEvents(scale);
    return graphOf([{ ...edge(size - 1, "BEFORE", 0), confidence: 0 }, ...rules.closure(path(size))]);
  }),
};

const JOBS: Readonly<Record<string, (graph: Graph) => unknown>> = {
  repair: ({ edges, options }) => rules.repair(edges, options),
  findConflicts: ({ edges, options }) => rules.findConflicts(edges, options),
  reduce: ({ kept, options }) => rules.reduce(kept, options),
  timeline: ({ kept, options }) => rules.timeline(kept, options),
  findChain: ({ kept, options }) => rules.findChain([...kept], kept[0] as rules.Edge, options),
  mostConfidentChain: ({ kept, options }) => rules.mostConfidentChain(kept, "e0", "e40", options),
  createChainFinder({ kept, options }) {
    const find = rules.createChainFinder(kept, options);
    return kept.slice(0, 200).map((one) => find(one));
  },
};

export const transitivity: Cases = {
  ...mapValues(JOBS, (work) => mapValues(GRAPHS, (make) => call(make, work))),
  // Its output is the dense graph.
  closure: { [DENSE]: call((scale) => path(denseEvents(scale)), rules.closure) },
};

const HARD: Readonly<Record<string, (size: number) => Graph>> = {
  "50% noise": (size) => graphOf(extracted(size, 0.5)),
  "a tenth in far-flung clusters"(size) {
    const ids = shuffle(range(size), 1).map((index) => `e${index}`);
    return graphOf(extracted(size, 0.1), {
      clusters: range(size / 50).map((at) => ids.slice(5 * at, 5 * at + 5)),
    });
  },
  "one cycle": (size) => graphOf([...path(size), edge(size - 1, "BEFORE", 0)]),
  "each overlaps the next": (size) => graphOf(path(size, "OVERLAP")),
  "each simultaneous with the next": (size) => graphOf(path(size, "SIMULTANEOUS")),
  "all within one that ends too early": (size) =>
    graphOf([
      ...range(size).map((part) => edge(-1, "CONTAINS", part)),
      ...path(size),
      edge(-1, "BEFORE", size - 1),
    ]),
};

export const hardGraphs: Cases = mapValues(HARD, (make) => ({
  "50 events, all functions but closure": call(
    (scale) => make(50 * scale),
    (graph) => Object.values(JOBS).map((work) => work(graph)),
  ),
}));
