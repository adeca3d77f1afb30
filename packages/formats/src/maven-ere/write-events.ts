import type { Edge, Mention, WriteContext } from "@erekit/ere-types";

/** What a MAVEN-ERE relation joins: an event with all its mentions, or one time. */
export interface Node {
  readonly id: string;
  readonly index: number;
  readonly mentions: Mention[];
}

/** Each mention's node. An event is named after its first mention. */
export function groupMentions(
  mentions: readonly Mention[],
  clusters: readonly (readonly string[])[],
): Map<string, Node> {
  const clusterOf = new Map(clusters.flatMap((ids) => ids.map((id) => [id, ids] as const)));
  const nodes = new Map<string, Node>();
  for (const [index, mention] of mentions.entries()) {
    const { id, kind } = mention;
    const known = nodes.get(id);
    const node = known ?? { id: kind === "event" ? `EVENT_${id}` : id, index, mentions: [] };
    node.mentions.push(mention);
    if (!known) for (const member of clusterOf.get(id) ?? [id]) nodes.set(member, node);
  }
  return nodes;
}

/** Lifts relations between mentions to their nodes, once each. */
export function liftRelations(
  relations: readonly Edge[],
  nodes: ReadonlyMap<string, Node>,
  { lose }: WriteContext,
): Edge[] {
  const lifted: Edge[] = [];
  const seen = new Map<string, Set<number>>();
  let [kept, implied] = [0, 0];
  for (const { source, label, target } of relations) {
    const [from, to] = [nodes.get(source), nodes.get(target)];
    if (!from || !to || from === to) continue;
    kept++;
    const pairs = seen.get(label) ?? new Set<number>();
    const pair = from.index * nodes.size + to.index;
    if (pairs.has(pair)) continue;
    seen.set(label, pairs.add(pair));
    lifted.push({ source: from.id, label, target: to.id });
    implied += from.mentions.length * to.mentions.length;
  }
  lose("relations between mentions of one event, or with a blank mention", relations.length - kept);
  lose(
    "unrelated pairs of mentions whose events are related, and which will read as related",
    implied - kept,
  );
  return lifted;
}
