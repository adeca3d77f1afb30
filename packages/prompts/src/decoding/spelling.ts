type Encode = (text: string) => readonly number[];

/** Where a space follows a word. No token of any family that we know spans such a place. */
const WORD_START = /(?<=\S)(?= )/;

/** Encodes text that goes on from other text. SentencePiece would put a space before it. */
export function encodeContinuation(encode: Encode): Encode {
  // To SentencePiece a line break is a byte, which joins with nothing.
  const lead = encode("\n").length;
  return lead > 1 ? (text) => encode(`\n${text}`).slice(lead) : encode;
}

/** The start of an answer, as tokens. */
export interface Spelt {
  /** The tokens that nothing written later can change. */
  readonly settled: readonly number[];
  /** The tokens that follow those, if the answer goes on with this text. */
  rest(added: string): number[];
}

/**
 * Spells answers as the tokenizer would spell them whole, but encodes each word only once.
 * Smaller pieces would not do: `U.S.` and `,` have other tokens apart than together.
 */
export function createSpeller(encode: Encode): (text: string) => Spelt {
  const [first, later] = [rememberTokens(encode), rememberTokens(encodeContinuation(encode))];
  const spell = (words: readonly string[], isStart: boolean): number[] =>
    words.flatMap((word, at) => (isStart && at === 0 ? first : later)(word));
  return (text) => {
    const words = text.split(WORD_START);
    const last = words.pop() as string;
    return {
      settled: spell(words, true),
      rest: (added) => spell((last + added).split(WORD_START), words.length === 0),
    };
  };
}

/** Encodes each text only once. */
export function rememberTokens(encode: Encode): Encode {
  const known = new Map<string, readonly number[]>([["", []]]);
  return (text) => {
    const tokens = known.get(text) ?? encode(text);
    known.set(text, tokens);
    return tokens;
  };
}
