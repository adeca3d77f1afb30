import {
  byPosition,
  type EventDocument,
  type Mention,
  type MentionKind,
  type Span,
  type Status,
} from "@erekit/ere-types";
import { timeRows } from "./details.ts";
import { type Placed, pairFeatures, placeMentions } from "./features.ts";
import { answersFor, type Group, groupMentions } from "./groups.ts";
import type { TextLayout, Window } from "./layout.ts";
import { phraseTargets, UNLABELLED } from "./phrases.ts";
import { KINDS, STATUSES, TAG, type TaggerSkills } from "./tags.ts";
import { wordAt } from "./words.ts";

/** One line of the trainer's input. Tables are flattened row by row, and -1 stands for what is not known. */
export interface TrainingExample {
  readonly windows: readonly Pick<Window, "ids" | "wordTokens">[];
  /** A row for each word, with a tag for each kind. */
  readonly tags: readonly number[];
  readonly mentionWords: readonly number[];
  /** A row for each mention, with 1 for each status that it may have. */
  readonly statuses: readonly number[];
  /** A row for each mention, with its phrase's words before and after it. */
  readonly phrases: readonly number[];
  /** For each mention, the place of its event's first mention. */
  readonly events: readonly number[];
  readonly groups: readonly TrainingGroup[];
  /** For each task, whose idea of "unrelated" the labels follow: 0 for the model's own scheme. */
  readonly dialects: readonly number[];
  /** 1 if a link between two events needs only one pair of their mentions. */
  readonly direct: number;
  /** 1 if it teaches the corpora's heads. */
  readonly corpus: number;
}

interface TrainingGroup {
  readonly mentions: readonly number[];
  readonly features: readonly number[];
  /** A row for each pair, with the number of the set of classes that it may have in each task. */
  readonly classSets: readonly number[];
  /** A row for each pair, with 1 for each task and direction in which a chain of links joins it. */
  readonly chains: readonly number[];
  /** The members that are times. */
  readonly times: readonly number[];
  /** A row for each member, with 1 for each choice of time that it may make. */
  readonly whens: readonly number[];
  readonly keys: readonly number[];
}

export interface PairTargets {
  /** The numbers of the class sets, or nothing if no task says anything about the pair. */
  setsOf(earlier: Mention, later: Mention): readonly number[] | undefined;
  /** For each task, whether a chain leads forwards and whether one leads back. */
  chainsOf(earlier: Mention, later: Mention): readonly (boolean | undefined)[];
  readonly dialects: readonly number[];
}

export interface EventTargets {
  eventOf(id: string): string;
  isKey(event: Mention): boolean | undefined;
  /** Whether it is undated, and then whether it is at each time and on that time's day. */
  whenOf(event: Mention, times: readonly Mention[]): readonly boolean[] | undefined;
  readonly isDirect: boolean;
  readonly isCorpus: boolean;
}

const toNumber = (known: boolean | undefined): number => (known === undefined ? UNLABELLED : Number(known));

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
  targets: PairTargets & EventTargets,
): TrainingExample {
  const placed = placeMentions(layout, part.mentions.toSorted(byPosition));
  const firsts = new Map<string, number>();
  return {
    windows: layout.windows.map(({ ids, wordTokens }) => ({ ids, wordTokens })),
    tags: tagWords(layout.words, part, skills.kinds),
    mentionWords: placed.map(({ word }) => word),
    statuses: placed.flatMap(({ mention }) =>
      STATUSES.map((status) => Number(mayHave(mention, status, skills))),
    ),
    phrases: placed.flatMap(({ word, mention }) => phraseTargets(layout.words, word, mention)),
    events: placed.map(({ mention }, at) => firsts.getOrInsert(targets.eventOf(mention.id), at)),
    groups: Array.from(groupMentions(placed), (group) => buildGroup(placed, group, targets)),
    dialects: targets.dialects,
    direct: Number(targets.isDirect),
    corpus: Number(targets.isCorpus),
  };
}

function buildGroup(
  placed: readonly Placed[],
  group: Group,
  targets: PairTargets & EventTargets,
): TrainingGroup {
  const mentionAt = (at: number): Mention => (placed[at] as Placed).mention;
  const rows = timeRows(placed, group);
  const times = rows.map((row) => mentionAt(group.members[row] as number));
  const pairs = group.pairs.map(([earlier, later]) =>
    answersFor(group, earlier, later) ? ([mentionAt(earlier), mentionAt(later)] as const) : undefined,
  );
  const events = group.members.map((at) =>
    at >= group.from && at < group.to && mentionAt(at).kind === "event" ? mentionAt(at) : undefined,
  );
  const anyClass = targets.dialects.map(() => 0);
  const anyChain = anyClass.flatMap(() => [UNLABELLED, UNLABELLED]);
  const anyTime = new Array<number>(1 + 2 * times.length).fill(1);
  return {
    mentions: group.members,
    features: pairFeatures(placed, group.pairs),
    classSets: pairs.flatMap((pair) => (pair && targets.setsOf(...pair)) ?? anyClass),
    chains: pairs.flatMap((pair) => (pair ? targets.chainsOf(...pair).map(toNumber) : anyChain)),
    times: rows,
    whens: events.flatMap((event) => (event && targets.whenOf(event, times))?.map(Number) ?? anyTime),
    keys: events.map((event) => toNumber(event && targets.isKey(event))),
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
