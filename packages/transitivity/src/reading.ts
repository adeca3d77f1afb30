import { at } from "./at.ts";
import type { Fact } from "./fact-table.ts";
import { factOf, type Graph } from "./index-graph.ts";

/** An edge and the direction in which a chain takes it: twice the edge's index, plus one if backwards. */
export type Reading = number;

export const edgeIndex = (reading: Reading): number => reading >> 1;
export const isBackwards = (reading: Reading): boolean => (reading & 1) === 1;
export const turn = (reading: Reading): Reading => reading ^ 1;

export function converseFact({ grammar }: Graph, { source, symbol, target }: Fact): Fact {
  return { source: target, symbol: at(grammar.converse, symbol), target: source };
}

/** What the edge says when read this way. */
export function readFact(graph: Graph, reading: Reading): Fact {
  const fact = factOf(graph, edgeIndex(reading));
  return isBackwards(reading) ? converseFact(graph, fact) : fact;
}

/** The id that the reading leaves from. */
export const tailId = ({ edges }: Graph, reading: Reading): string =>
  at(edges, edgeIndex(reading))[isBackwards(reading) ? "target" : "source"];

export const headId = (graph: Graph, reading: Reading): string => tailId(graph, turn(reading));
