import { at } from "./at.ts";
import type { Conflict } from "./conflict.ts";
import { type Edge, formatEdge, type GraphOptions, type ScoredEdge } from "./edge.ts";
import { type Claim, explainFact } from "./explain-fact.ts";
import { type Clash, type Fact, FactTable } from "./fact-table.ts";
import { edgesOf, type GraphEdge, type RelationGraph } from "./graphology.ts";
import { factOf, type Graph, indexGraph } from "./index-graph.ts";
import { indexLinks, type LinkedGraph } from "./index-links.ts";
import { type Rejection, sift } from "./sift.ts";

/** A cycle of more edges is reported as it is: naming an exclusion in it takes its closure. */
const LONGEST_CLOSED = 32;
const LONGEST_PRINTED = 8;

/**
 * One conflict for each edge that `repair` drops, in input order, so none if the graph is consistent.
 * A cycle is one conflict, however many of its implied edges clash.
 */
export function findConflicts<E extends ScoredEdge = GraphEdge>(
  given: readonly E[] | RelationGraph,
  options: GraphOptions = {},
): Conflict<E>[] {
  const edges = edgesOf(given);
  const linked = indexLinks(indexGraph(edges, options));
  const found: [number, Conflict<E>][] = [];
  for (const rejection of sift(linked.graph)) found.push([rejection.edge, explain(linked, rejection)]);
  return found.sort(([one], [other]) => one - other).map(([, conflict]) => conflict);
}

function explain<E extends Edge>(linked: LinkedGraph<Graph<E>>, rejection: Rejection): Conflict<E> {
  const { graph } = linked;
  const edge = at(graph.edges, rejection.edge);
  const exclusion = (clash: Clash, isKept: (other: number) => boolean): Conflict<E> => {
    const usable = (other: number): boolean => other === rejection.edge || isKept(other);
    const one = explainFact(linked, clash[0], usable);
    const other = explainFact(linked, clash[1], usable);
    const message = `${formatClaim(one)} contradicts ${formatClaim(other)}.`;
    return {
      kind: "exclusion",
      edge,
      chains: [one.chain, other.chain],
      claims: [one.claim, other.claim],
      message,
    };
  };
  if ("clash" in rejection) return exclusion(rejection.clash, rejection.isKept);

  const { cycle } = rejection;
  const clash =
    cycle.length > 0 && cycle.length < LONGEST_CLOSED && findClash(graph, [...cycle, rejection.edge]);
  if (clash && clash[0].source !== clash[0].target) return exclusion(clash, (other) => cycle.includes(other));
  const rest = cycle.map((other) => at(graph.edges, other));
  const isLoop = graph.sources[rejection.edge] === graph.targets[rejection.edge];
  const alone = isLoop ? "relates an event to itself" : "cannot hold under the rules for its label";
  const message = `${formatEdge(edge)} ${rest.length > 0 ? `closes a cycle with ${formatChain(rest)}` : alone}.`;
  return { kind: "cycle", edge, chains: [[edge], rest], message };
}

/** The first exclusion that a few edges break. All but the last are consistent. */
function findClash(graph: Graph, edges: readonly number[]): Clash | undefined {
  const stated = edges.map((edge) => factOf(graph, edge));
  const events = [...new Set(stated.flatMap(({ source, target }) => [source, target]))];
  const rename = ({ source, symbol, target }: Fact, name: (event: number) => number): Fact => ({
    source: name(source),
    symbol,
    target: name(target),
  });
  const facts = new FactTable(events.length, graph.grammar);
  const clash = stated.map((fact) => facts.add(rename(fact, (event) => events.indexOf(event)))).at(-1);
  const restore = (fact: Fact): Fact => rename(fact, (event) => at(events, event));
  return clash && [restore(clash[0]), restore(clash[1])];
}

function formatChain(chain: readonly Edge[]): string {
  const more = chain.length - LONGEST_PRINTED;
  return chain.slice(0, LONGEST_PRINTED).map(formatEdge).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function formatClaim({ claim, chain }: Claim<Edge>): string {
  return formatEdge(claim) + (chain.length > 1 ? ` (by ${formatChain(chain)})` : "");
}
