import { EreError, type EventDocument, type Mention, type MentionKind } from "@erekit/ere-types";
import { conllScheme } from "@erekit/formats";
import type { TakeNote } from "./notes.ts";
import { spanCover, spanIndex } from "./span-index.ts";

/** A mention of gold, of the prediction, or of both. */
export interface Node {
  /** Its place in `Alignment.nodes`. */
  readonly index: number;
  /** Gold's id. A mention that only the prediction has gets one that gold does not use. */
  readonly id: string;
  readonly kind: MentionKind;
  readonly sentence: number;
  /** False where gold did not look for such mentions, so that it is neither right nor wrong. */
  readonly judged: boolean;
}

export interface Alignment {
  readonly nodes: readonly Node[];
  /** By each side's own ids. A mention that both have is one node. */
  readonly gold: ReadonlyMap<string, Node>;
  readonly predicted: ReadonlyMap<string, Node>;
  /** The prediction was given gold's mentions. */
  readonly given: boolean;
}

/** Matches mentions by id if they were given, and otherwise one to one by kind and exact span. */
export function alignMentions(predicted: EventDocument, gold: EventDocument, note: TakeNote): Alignment {
  const goldMentions = gold.mentions ?? [];
  const sentenceOf = spanIndex(gold.sentences ?? []);
  const nodes: Node[] = [];
  const add = ({ kind, start }: Mention, id: string, judged: boolean): Node => {
    const node = { index: nodes.length, id, kind, sentence: sentenceOf(start), judged };
    nodes.push(node);
    return node;
  };
  const goldNodes = new Map(goldMentions.map((mention) => [mention.id, add(mention, mention.id, true)]));

  const sameText = predicted.text === gold.text;
  // A CoNLL mention's id is its token range, and a response need not repeat the key's words.
  const idsAreSpans = !sameText && [predicted, gold].every(({ scheme }) => scheme === conllScheme.name);
  note("different-words", Number(idsAreSpans));
  const { mentions = goldMentions } = predicted;
  const twinOf = (mention: Mention) => goldMentions[goldNodes.get(mention.id)?.index ?? -1];
  const isGiven = (mention: Mention): boolean => {
    const twin = twinOf(mention);
    if (twin?.kind !== mention.kind) return false;
    if (idsAreSpans) return true;
    return sameText ? twin.start === mention.start && twin.end === mention.end : twin.text === mention.text;
  };
  const found = mentions.filter((mention) => !isGiven(mention));
  if (found.length === 0 && mentions.length === goldMentions.length) {
    return { nodes, gold: goldNodes, predicted: goldNodes, given: true };
  }
  if (!sameText && !idsAreSpans && (found.length > 0 || mentions.length === 0)) {
    throw new EreError(
      "input",
      `Document "${gold.id}": the prediction has neither gold's text nor its mentions, so spans cannot be ` +
        "compared. Extract from the text that `ere convert` gives for gold.",
    );
  }

  const matched = new Map(
    mentions.filter(isGiven).map(({ id }): [string, Node] => [id, goldNodes.get(id) as Node]),
  );
  const spare = new Map<string, Node[]>();
  for (const mention of goldMentions.filter(({ id }) => !matched.has(id))) {
    const key = spanKey(mention);
    spare.set(key, [...(spare.get(key) ?? []), goldNodes.get(mention.id) as Node]);
  }
  const isJudged = judgedMentions(gold);
  for (const mention of found) {
    const twin = sameText ? spare.get(spanKey(mention))?.shift() : undefined;
    const node = twin ?? add(mention, `\0${mention.id}`, isJudged(mention));
    matched.set(mention.id, node);
  }
  return { nodes, gold: goldNodes, predicted: matched, given: false };
}

const spanKey = ({ kind, start, end }: Mention): string => `${kind} ${start} ${end}`;

function judgedMentions({ annotated, mentions = [] }: EventDocument): (mention: Mention) => boolean {
  const kinds = new Set(annotated?.kinds ?? mentions.map(({ kind }) => kind));
  const covers = annotated?.spans && spanCover(annotated.spans);
  return ({ kind, start }) => kinds.has(kind) && (covers?.(start) ?? true);
}

/** The node that a relation or a cluster names. */
export function nodeOf(nodes: ReadonlyMap<string, Node>, id: string, document: string): Node {
  const node = nodes.get(id);
  if (node) return node;
  throw new EreError(
    "input",
    `Document "${document}": a relation or cluster names "${id}", which is not one of its mentions. ` +
      "Add the mention, or use gold's ids.",
  );
}
