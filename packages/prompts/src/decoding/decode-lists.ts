import type { AnswerGrammar, ChatEncoder } from "@erekit/ere-types";
import { choose, type Option } from "./choose.ts";
import type { Decoding } from "./decoding.ts";
import { createSpeller, type Spelt } from "./spelling.ts";

export interface DecodedLists {
  /** The likeliest answer that was found. */
  readonly text: string;
  readonly probabilities: number[][];
  readonly silence: number;
}

type Encoder = Pick<ChatEncoder, "encode" | "endOfTurn">;

/** What may close a list: text, and then any control token. */
type Ending = readonly [text: string, ...control: number[]];

/** A list written up to some item, standing for all lists whose latest item is that one. */
interface Draft {
  readonly text: string;
  /** The chance of each item being named next, and last the chance of the list ending. */
  readonly next: readonly number[];
  /** The chance that a list is at this draft, given the items passed so far. */
  weight: number;
}

/** An item less likely than this is scored, but the model is not asked what would follow it. */
const LEAST_FOLLOWED = 0.08;
const LEAST_BRANCH = 0.01;

/**
 * The chance that each list names each item. Greedy decoding would lose this: it commits to "none"
 * whenever no single first item beats it, however likely it is that some item is named.
 */
export function* decodeLists(grammar: AnswerGrammar, encoder: Encoder): Decoding<DecodedLists> {
  const probabilities: number[][] = [];
  let text = "";
  let silence = 1;
  const spell = createSpeller((piece) => encoder.encode(piece));
  for (const [index, opening] of grammar.openings.entries()) {
    const isLast = index === grammar.openings.length - 1;
    const endings: Ending[] = isLast ? [["\n"], ["", encoder.endOfTurn]] : [[grammar.listSeparator]];
    const opened = text + opening;
    const list = yield* decodeList((written) => spell(opened + written), endings, grammar);
    probabilities.push(list.chances);
    silence *= list.empty;
    text = opened + (list.best.text || grammar.empty) + (isLast ? "" : grammar.listSeparator);
  }
  return { text, probabilities, silence };
}

/**
 * Items come in a fixed order, so a list is one yes-or-no choice for each. This is the forward algorithm
 * over those choices, taking what follows an item to depend on that item and its likeliest predecessors.
 */
function* decodeList(
  spell: (list: string) => Spelt,
  endings: readonly Ending[],
  { items, itemSeparator, empty }: AnswerGrammar,
): Decoding<{ chances: number[]; empty: number; best: Draft }> {
  function* draft(text: string, from: number, weight: number): Decoding<Draft> {
    const { settled, rest } = spell(text);
    const option = (added: string, afters: readonly Ending[]): Option =>
      afters.map(([after, ...control]) => [...rest(added + after), ...control]);
    // With what may follow it, `e1` is not the start of `e12`.
    const later = items
      .slice(from)
      .map((item) => option((text && itemSeparator) + item, [[itemSeparator], ...endings]));
    const chances = yield* choose(
      settled,
      [...later, option(text ? "" : empty, endings)],
      LEAST_BRANCH / weight,
    );
    return { text, next: [...new Array<number>(from).fill(0), ...chances], weight };
  }

  const drafts = [yield* draft("", 0, 1)];
  const chances: number[] = [];
  for (const [index, item] of items.entries()) {
    const flows = drafts.map(({ weight, next }) => weight * hazard(next, index));
    const chance = sum(flows);
    chances.push(chance);
    if (chance < LEAST_FOLLOWED) continue;

    const from = drafts[flows.indexOf(Math.max(...flows))] as Draft;
    for (const [at, earlier] of drafts.entries()) earlier.weight -= flows[at] as number;
    drafts.push(yield* draft(from.text + (from.text && itemSeparator) + item, index + 1, chance));
  }
  return {
    chances,
    empty: drafts[0]?.next.at(-1) ?? 1,
    best: drafts.reduce((best, other) => (other.weight > best.weight ? other : best)),
  };
}

/** The chance of naming an item, given that none before it was named next. */
function hazard(next: readonly number[], index: number): number {
  const remaining = sum(next.slice(index));
  return remaining > 0 ? (next[index] as number) / remaining : 0;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
