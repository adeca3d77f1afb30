import type { Score } from "@erekit/coref-metrics";
import type { Edge, EventDocument, Task } from "@erekit/ere-types";
import { reduce, repair } from "@erekit/transitivity";
import { type Node, nodeOf } from "./align-mentions.ts";
import { type Claim, type Context, claimsOf, compareRelations } from "./compare-relations.ts";
import { ratio, toScore } from "./counts.ts";
import { createImplication } from "./implication.ts";

export const TEMPORAL = "temporal";

/** Of the relations of one side that its others do not imply, how many the other side implies. */
interface Verified {
  readonly verified: number;
  readonly total: number;
}

export interface AwarenessCounts {
  readonly predicted: Verified;
  readonly gold: Verified;
}

/** Temporal awareness (UzZaman and Allen 2011), with the scheme's rules for closure. */
export function countAwareness(predicted: EventDocument, task: Task, given: Context): AwarenessCounts {
  // The rules need each label and direction as it was stated.
  const {
    undirected: _undirected,
    unlabelled: _unlabelled,
    mirrorGold: _mirror,
    ...protocol
  } = given.protocol;
  const context = { ...given, protocol, note() {} };
  const { gold, alignment, scheme } = context;
  const judged = compareRelations(predicted.relations ?? [], task, context);

  const graph = (document: EventDocument, nodes: ReadonlyMap<string, Node>, counted: readonly Claim[]) => {
    const clusters = document.clusters?.map((ids) => ids.map((id) => nodeOf(nodes, id, gold.id).id));
    const options = { rules: scheme.rules, clusters };
    const edges = toEdges(counted);
    const settled = new Set(edges.map(pairOf));
    // A pair that gold does not judge can still be a step of a chain.
    const unjudged = toEdges(claimsOf(document.relations ?? [], nodes, task, context)).filter(
      (edge) => !settled.has(pairOf(edge)),
    );
    const stated = [...edges, ...unjudged];
    // A cycle implies every order, and would otherwise earn full recall.
    const consistent = repair(stated, options);
    given.note("contradictory-order", stated.length - consistent.length);
    const implies = createImplication(stated, consistent, options);
    const kept = new Set(consistent);
    const sound = edges.filter((edge) => kept.has(edge));
    return { implies, core: [...reduce(sound, options), ...edges.filter((edge) => !kept.has(edge))] };
  };
  const ours = graph(predicted, alignment.predicted, judged.predicted);
  const truth = graph(gold, alignment.gold, judged.gold);
  return { predicted: verify(ours.core, truth.implies), gold: verify(truth.core, ours.implies) };
}

export function poolAwareness(parts: readonly AwarenessCounts[]): Score {
  const share = (side: keyof AwarenessCounts): number =>
    ratio(
      parts.reduce((sum, part) => sum + part[side].verified, 0),
      parts.reduce((sum, part) => sum + part[side].total, 0),
    );
  return toScore(share("predicted"), share("gold"));
}

const pairOf = ({ source, target }: Edge): string =>
  source < target ? `${source}\n${target}` : `${target}\n${source}`;

const toEdges = (claims: readonly Claim[]) =>
  claims
    .filter(({ reading }) => !reading.negative)
    .map(({ source, label, target, confidence }) => ({
      source: source.id,
      label,
      target: target.id,
      confidence,
    }));

function verify(core: readonly Edge[], implies: (edge: Edge) => boolean): Verified {
  return { verified: core.filter(implies).length, total: core.length };
}
