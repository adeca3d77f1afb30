import type { AnswerGrammar, ChatEncoder } from "@erekit/ere-types";
import { choose, type Option } from "./choose.js";
import type { Decoding } from "./decoding.js";

export interface DecodedLists {
  /** The likeliest answer that was found. */
  readonly text: string;
  readonly probabilities: number[][];
  readonly silence: number;
}

type Encoder = Pick<ChatEncoder, "encode" | "endOfTurn">;

/** A list written up to some item, standing for all lists whose latest item is that one. */
interface Draft {
  readonly text: string;
  readonly tokens: readonly number[];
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
  let tokens: readonly number[] = [];
  for (const [index, opening] of grammar.openings.entries()) {
    const isLast = index === grammar.openings.length - 1;
    const separator = encoder.encode(grammar.listSeparator);
    const endings = isLast ? [encoder.encode("\n"), [encoder.endOfTurn]] : [separator];
    const list = yield* decodeList([...tokens, ...encoder.encode(opening)], endings, grammar, encoder);
    probabilities.push(list.chances);
    silence *= list.empty;
    text += opening + (list.best.text || grammar.empty) + (isLast ? "" : grammar.listSeparator);
    tokens = [...list.best.tokens, ...(list.best.text ? [] : encoder.encode(grammar.empty)), ...separator];
  }
  return { text, probabilities, silence };
}

/**
 * Items come in a fixed order, so a list is one yes-or-no choice for each. This is the forward algorithm
 * over those choices, taking what follows an item to depend on that item and its likeliest predecessors.
 */
function* decodeList(
  opened: readonly number[],
  endings: Option,
  grammar: AnswerGrammar,
  { encode }: Encoder,
): Decoding<{ chances: number[]; empty: number; best: Draft }> {
  const items = grammar.items.map((item) => encode(item));
  const separator = encode(grammar.itemSeparator);

  function* draft(text: string, tokens: readonly number[], from: number, weight: number): Decoding<Draft> {
    const lead = text ? separator : [];
    // With what may follow it, `e1` is not the start of `e12`.
    const later = items
      .slice(from)
      .map((item) => [separator, ...endings].map((after) => [...lead, ...item, ...after]));
    const end = text ? endings : [encode(grammar.empty)];
    const chances = yield* choose(tokens, [...later, end], LEAST_BRANCH / weight);
    return { text, tokens, next: [...new Array<number>(from).fill(0), ...chances], weight };
  }

  const drafts = [yield* draft("", opened, 0, 1)];
  const chances: number[] = [];
  for (const [index, item] of items.entries()) {
    const flows = drafts.map(({ weight, next }) => weight * hazard(next, index));
    const chance = sum(flows);
    chances.push(chance);
    if (chance < LEAST_FOLLOWED) continue;

    const from = drafts[flows.indexOf(Math.max(...flows))] as Draft;
    for (const [at, earlier] of drafts.entries()) earlier.weight -= flows[at] as number;
    const text = from.text + (from.text && grammar.itemSeparator) + grammar.items[index];
    drafts.push(
      yield* draft(text, [...from.tokens, ...(from.text ? separator : []), ...item], index + 1, chance),
    );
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
