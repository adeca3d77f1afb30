import {
  byPosition,
  confidenceOf,
  type EventDocument,
  edgeKey,
  eventNamer,
  hasDirectLinks,
  joinClusters,
  type Links,
  type Mention,
  type Problem,
  REPAIRED,
  type Relation,
  type Task,
} from "@erekit/ere-types";
import { applyDates } from "./apply-dates.ts";
import { applyThresholds } from "./apply-thresholds.ts";
import type { Claims, Decision, Graph } from "./decision.ts";
import { describeScored } from "./describe-scored.ts";
import { explainGraph } from "./explain-graph.ts";
import { markKeys } from "./mark-keys.ts";
import { repairGraph } from "./repair-graph.ts";

/** The document with a graph made from scored pairs, in place of any labels that it came with. */
export function decide(document: EventDocument, links: Links, decision: Decision): EventDocument {
  const { scheme, tasks, repair = true } = decision;
  const { details = [] } = links;
  const likely = applyThresholds(links.pairs, decision);
  const { mentions, claims, problems: ofDates } = applyDates(document, likely, details, decision);
  const found = repair
    ? repairGraph(claims, scheme.rules, hasDirectLinks(mentions))
    : {
        relations: [...claims.dated, ...claims.relations],
        clusters: joinClusters(claims.coreference),
      };
  const graph = inTextOrder(found, mentions, tasks);
  const relations = explainGraph(document, graph, decision).map(round);

  const { version, id, text, date, sentences, meta } = document;
  const problems = [
    ...(document.problems ?? []),
    ...links.problems,
    ...ofDates,
    ...countDropped(likely, claims, graph),
  ];
  return {
    version,
    id,
    text,
    scheme: scheme.name,
    ...(date !== undefined && { date }),
    ...(sentences && { sentences }),
    mentions: markKeys(mentions, graph.clusters, details, text),
    relations,
    clusters: graph.clusters,
    annotated: describeScored(graph, mentions, tasks, links),
    ...(problems.length > 0 && { problems }),
    ...(meta && { meta }),
  };
}

/** Relations by task, source and target, and clusters by their first mention. */
function inTextOrder(
  { relations, clusters }: Graph,
  mentions: readonly Mention[],
  tasks: readonly Task[],
): Graph {
  const places = new Map(mentions.toSorted(byPosition).map(({ id }, place) => [id, place]));
  const taskOf = new Map(tasks.flatMap(({ labels }, task) => labels.map(({ name }) => [name, task])));
  const place = (id = ""): number => places.get(id) ?? places.size;
  const width = places.size + 1;
  const ranked = relations.map((relation) => ({
    relation,
    rank:
      ((taskOf.get(relation.label) ?? 0) * width + place(relation.source)) * width + place(relation.target),
  }));
  return {
    relations: ranked.sort((a, b) => a.rank - b.rank).map(({ relation }) => relation),
    clusters: clusters
      .map((ids) => ids.toSorted((a, b) => place(a) - place(b)))
      .sort((a, b) => place(a[0]) - place(b[0])),
  };
}

/** Between scored pairs, losing is routine. Between bare answers it is a matter of order, so they are counted apart. */
function countDropped(likely: Claims, dated: Claims, graph: Graph): Problem[] {
  const kept = new Set(graph.relations.map(edgeKey));
  const eventOf = eventNamer(graph.clusters);
  const count = (
    code: string,
    what: string,
    claims: Claims,
    isOurs: (pair: Relation) => boolean,
  ): Problem[] => {
    const dropped = [
      ...[...claims.dated, ...claims.relations].filter((pair) => isOurs(pair) && !kept.has(edgeKey(pair))),
      ...claims.coreference.filter((link) => isOurs(link) && eventOf(link.source) !== eventOf(link.target)),
    ];
    const [first] = dropped.sort((a, b) => confidenceOf(b) - confidenceOf(a));
    if (!first) return [];
    const message = `dropped ${dropped.length} of the ${what} for conflicting with others, with a date or with a cluster, such as ${first.source} ${first.label} ${first.target}`;
    return [{ code, message }];
  };
  return [
    ...count("contradiction", "model's answers", likely, ({ confidence }) => confidence === undefined),
    ...count(REPAIRED, "scored relations", dated, ({ confidence }) => confidence !== undefined),
  ];
}

function round(pair: Relation): Relation {
  return pair.confidence === undefined
    ? pair
    : { ...pair, confidence: Math.round(pair.confidence * 1000) / 1000 };
}
