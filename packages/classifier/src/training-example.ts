import {
  byPosition,
  type EventDocument,
  type Mention,
  type MentionKind,
  type Span,
  type Status,
} from "@erekit/ere-types";
import { candidatePairs, pairFeatures, placeMentions } from "./candidates.ts";
import type { TextLayout, Window } from "./layout.ts";
import { KINDS, STATUSES, TAG, type TaggerSkills } from "./tags.ts";
import { wordAt } from "./words.ts";

/** One line of the trainer's input. Tables are flattened row by row. */
export interface TrainingExample {
  readonly windows: readonly Window[];
  /** A row for each word, with a tag for each kind, or -1 where that kind was not marked. */
  readonly tags: readonly number[];
  readonly mentionWords: readonly number[];
  /** A row for each mention, with 1 for each status that it may have. */
  readonly statuses: readonly number[];
  readonly pairs: readonly number[];
  readonly features: readonly number[];
  /** A row for each pair, with the number of the set of classes that it may have in each task. */
  readonly classSets: readonly number[];
  /** For each task, whose idea of "unrelated" the labels follow: 0 for the model's own scheme. */
  readonly dialects: readonly number[];
}

export interface PairTargets {
  /** The numbers of the class sets, or nothing if no task says anything about the pair. */
  setsOf(earlier: Mention, later: Mention): readonly number[] | undefined;
  readonly dialects: readonly number[];
}

const UNLABELLED = -1;

/** What a document marks exhaustively, and so can teach the tagger. */
export function taughtSkills({ annotated, mentions = [] }: EventDocument): TaggerSkills {
  return {
    kinds: annotated?.kinds ?? [...new Set<MentionKind>(mentions.map(({ kind }) => kind))],
    statuses: annotated?.statuses ?? [...new Set<Status>(mentions.flatMap(({ status }) => status ?? []))],
  };
}

/** `part` is the document's text and mentions, or a stretch of them, with the stretches that were marked. */
export function buildExample(
  layout: TextLayout,
  part: { readonly mentions: readonly Mention[]; readonly marked: readonly Span[] },
  skills: TaggerSkills,
  targets: PairTargets,
): TrainingExample {
  const placed = placeMentions(layout, part.mentions.toSorted(byPosition));
  const table = { pairs: [] as number[], features: [] as number[], classSets: [] as number[] };
  for (const [earlier, later] of candidatePairs(placed)) {
    const sets = targets.setsOf(placed[earlier]?.mention as Mention, placed[later]?.mention as Mention);
    if (!sets) continue;
    table.pairs.push(earlier, later);
    table.features.push(...pairFeatures(placed, earlier, later));
    table.classSets.push(...sets);
  }
  return {
    windows: layout.windows,
    tags: tagWords(layout.words, part, skills.kinds),
    mentionWords: placed.map(({ word }) => word),
    statuses: placed.flatMap(({ mention }) =>
      STATUSES.map((status) => Number(mayHave(mention, status, skills))),
    ),
    ...table,
    dialects: targets.dialects,
  };
}

function mayHave(mention: Mention, status: Status | undefined, { statuses }: TaggerSkills): boolean {
  if (mention.kind === "time") return true;
  return mention.status ? status === mention.status : status === undefined || !statuses.includes(status);
}

function tagWords(
  words: readonly Span[],
  { mentions, marked }: Parameters<typeof buildExample>[1],
  kinds: readonly MentionKind[],
): number[] {
  const tags = new Array<number>(words.length * KINDS.length).fill(UNLABELLED);
  function tag({ start, end }: Span, kind: MentionKind, first: number, others: number): void {
    const from = wordAt(words, start);
    for (let word = from; (words[word]?.start ?? end) < end && (words[word] as Span).end > start; word++) {
      tags[word * KINDS.length + KINDS.indexOf(kind)] = word === from ? first : others;
    }
  }
  for (const kind of kinds) for (const span of marked) tag(span, kind, TAG.outside, TAG.outside);
  for (const mention of mentions.filter(({ kind }) => kinds.includes(kind))) {
    for (const part of mention.parts ?? [mention]) tag(part, mention.kind, TAG.beginning, TAG.inside);
  }
  return tags;
}
