import {
  type Edge,
  type EventDocument,
  edgeKey,
  eventNamer,
  hasLabel,
  type Rationale,
  type Relation,
} from "@erekit/ere-types";
import { type ChainFinder, createChainFinder, findChain } from "@erekit/transitivity";
import { createSentenceCheck } from "./check-sentence.ts";
import type { Decision, Graph } from "./decision.ts";
import { isAboutTime } from "./time-labels.ts";

/** A longer chain or list explains nothing, and would let the output outgrow the text. */
const LONGEST = 8;

/** Gives each relation the rationale that the graph has for it (LLMERE, section 3.3), or checks the model's own. */
export function explainGraph(
  document: EventDocument,
  { relations, clusters }: Graph,
  { scheme, tasks }: Decision,
): Relation[] {
  const options = { rules: scheme.rules, clusters };
  const eventOf = eventNamer(clusters);
  const inCluster = new Set(clusters.flat());
  const ofEvents = ({ source, label, target }: Edge): Edge => ({
    source: eventOf(source),
    label,
    target: eventOf(target),
  });
  const keyOf = (edge: Edge): string => edgeKey(ofEvents(edge));
  const isShared = ({ source, target }: Edge): boolean => inCluster.has(source) || inCluster.has(target);

  const hasOwn = relations.some(({ rationale }) => rationale);
  const stated = Map.groupBy(hasOwn ? relations : relations.filter(isShared), keyOf);

  // Temporal graphs are so dense that their chains are noise.
  const finders = new Map<string, ChainFinder>();
  for (const task of tasks.filter((one) => !isAboutTime(one))) {
    const edges = relations.filter(({ label }) => hasLabel(task, label));
    if (edges.length < 3) continue;
    const finder = createChainFinder(edges, options);
    for (const { name } of task.labels) finders.set(name, finder);
  }

  function find(relation: Relation): Rationale | undefined {
    const links = finders.get(relation.label)?.(relation);
    const chain =
      links &&
      links.length <= LONGEST &&
      links.map(({ source, label, target }) => ({ source, label, target }));
    // The other mentions of its two events, of which the graph says the same.
    const twins = isShared(relation) ? (stated.get(keyOf(relation)) ?? []).slice(0, LONGEST) : [];
    const others = twins.flatMap(({ source, target }) => [source, target]);
    const coreference = [...new Set(others)]
      .filter((id) => id !== relation.source && id !== relation.target)
      .slice(0, LONGEST);
    if (!chain && coreference.length === 0) return undefined;
    return { ...(chain && { chain }), ...(coreference.length > 0 && { coreference }), verified: true };
  }

  const keepsToText = createSentenceCheck(document.text);
  const mentions = new Map(hasOwn ? document.mentions?.map((mention) => [mention.id, mention]) : []);

  function supports(relation: Relation, { chain, coreference = [], text }: Rationale): boolean {
    const named = [relation.source, relation.target].flatMap((id) => mentions.get(id) ?? []);
    if (text !== undefined && !keepsToText(text, named)) return false;
    const ends = [eventOf(relation.source), eventOf(relation.target)];
    if (!coreference.every((id) => ends.includes(eventOf(id)))) return false;
    if (!chain) return coreference.length > 0 || text !== undefined;
    if (!chain.every((link) => stated.has(keyOf(link)))) return false;
    return findChain(chain.map(ofEvents), ofEvents(relation), { rules: scheme.rules }) !== null;
  }

  return relations.map((relation) => {
    const own = relation.rationale;
    const rationale = own ? { ...own, verified: supports(relation, own) } : find(relation);
    return rationale ? { ...relation, rationale } : relation;
  });
}
