import { type EventDocument, judgedPairs, type Protocol, type Relation, type Task } from "@erekit/ere-types";
import { type Alignment, type Node, nodeOf } from "./align-mentions.ts";
import type { Counts } from "./counts.ts";
import { type Reading, readingsOf } from "./label-readings.ts";
import type { TakeNote } from "./notes.ts";
import { requireSentences } from "./require-sentences.ts";
import type { Yardstick } from "./yardstick.ts";

/** A relation between aligned mentions, with an inverse label turned round. */
export interface Claim {
  readonly source: Node;
  readonly label: string;
  readonly target: Node;
  readonly confidence: number;
  readonly reading: Reading;
  /** As its document states it. */
  readonly relation: Relation;
}

/** The relations that count, at most one a side for each item of the protocol. */
export interface Comparison {
  readonly predicted: readonly Claim[];
  readonly gold: readonly Claim[];
  readonly hits: readonly Claim[];
  /** Those of gold that the hits agree with. */
  readonly found: readonly Claim[];
}

export interface Context extends Yardstick {
  readonly gold: EventDocument;
  readonly alignment: Alignment;
  readonly note: TakeNote;
}

export function compareRelations(predicted: readonly Relation[], task: Task, context: Context): Comparison {
  const { gold, alignment, protocol, note } = context;
  const counts = inScope(task, context);
  const isAnswerable = answerable(gold, task, protocol);

  const stated = claimsOf(gold.relations ?? [], alignment.gold, task, context);
  const expected = stated.filter(counts);
  note("gold-outside-protocol", stated.length - expected.length);
  const mirrored = protocol.mirrorGold ? expected.filter((claim) => claim.reading.symmetric).map(mirror) : [];
  const goldItems = settle([...expected, ...mirrored], context, "competing-gold");

  const claimed = claimsOf(predicted, alignment.predicted, task, context).filter(
    ({ source, target }) => source.judged && target.judged,
  );
  const answered = claimed.filter((claim) => counts(claim) && isAnswerable(claim.source.id, claim.target.id));
  note("outside-protocol", claimed.length - answered.length);
  const predictedItems = settle(answered, context, "competing-claims");

  const hits: Claim[] = [];
  const found: Claim[] = [];
  predictedItems.forEach((claim, item) => {
    const truth = goldItems.get(item);
    if (!truth || !agree(claim, truth, protocol)) return;
    hits.push(claim);
    found.push(truth);
  });
  return { predicted: [...predictedItems.values()], gold: [...goldItems.values()], hits, found };
}

/** The relations that belong to a task. */
export function claimsOf(
  relations: readonly Relation[],
  nodes: ReadonlyMap<string, Node>,
  task: Task,
  context: Context,
): Claim[] {
  const readings = readingsOf(task, context);
  const claims: Claim[] = [];
  for (const relation of relations) {
    const reading = readings.get(relation.label);
    if (!reading) continue;
    const from = nodeOf(nodes, relation.source, context.gold.id);
    const to = nodeOf(nodes, relation.target, context.gold.id);
    claims.push({
      source: reading.reversed ? to : from,
      label: reading.label,
      target: reading.reversed ? from : to,
      confidence: relation.confidence ?? 1,
      reading,
      relation,
    });
  }
  return claims;
}

const mirror = (claim: Claim): Claim => ({ ...claim, source: claim.target, target: claim.source });

function inScope(task: Task, { gold, protocol }: Context): (claim: Claim) => boolean {
  if (protocol.withinSentence) requireSentences(gold, `the protocol "${protocol.name}"`);
  const isJudged = judgedPairs(gold, task);
  return ({ source, target }) =>
    source !== target &&
    task.kinds.includes(source.kind) &&
    task.kinds.includes(target.kind) &&
    (!protocol.withinSentence || source.sentence === target.sentence) &&
    isJudged(source.id, target.id);
}

function answerable(gold: EventDocument, task: Task, protocol: Protocol): (a: string, b: string) => boolean {
  if (!protocol.descendingIdsUnanswered) return () => true;
  const number = (id: string): number => Number(/\d+/.exec(id)?.[0]);
  const descending = gold.annotated?.pairs?.[task.name]?.filter(([a, b]) => number(a) > number(b)) ?? [];
  const annotated = { tasks: [task.name], unknownPairs: { [task.name]: descending } };
  return judgedPairs({ ...gold, annotated }, task);
}

/** Keeps the most confident claim on each item, then leaves out those that say "no relation". */
function settle(
  claims: readonly Claim[],
  { alignment, protocol, note }: Context,
  code: "competing-claims" | "competing-gold",
): Map<number, Claim> {
  const ordered = protocol.pairs === "ordered" && !protocol.undirected;
  const size = alignment.nodes.length;
  const items = new Map<number, Claim>();
  for (const claim of claims) {
    const [a, b] = [claim.source.index, claim.target.index];
    const item = ordered || a < b ? a * size + b : b * size + a;
    const rival = items.get(item);
    if (rival && !agree(claim, rival, protocol)) note(code, 1);
    const wins =
      !rival ||
      claim.confidence > rival.confidence ||
      (claim.confidence === rival.confidence && protocol.ties === "last");
    if (wins) items.set(item, claim);
  }
  items.forEach((claim, item) => {
    if (claim.reading.negative) items.delete(item);
  });
  return items;
}

/** For two claims on one item. */
function agree(a: Claim, b: Claim, protocol: Protocol): boolean {
  return (
    a.label === b.label &&
    (a.source === b.source || a.reading.symmetric || b.reading.symmetric || protocol.undirected === true)
  );
}

export function countComparison({ hits, predicted, gold }: Comparison): Counts {
  return { tp: hits.length, predicted: predicted.length, gold: gold.length };
}
