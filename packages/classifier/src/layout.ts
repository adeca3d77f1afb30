import { firstIndex, memoize, type Span, type Tokenizer } from "@erekit/ere-types";
import { blockStarts } from "./blocks.ts";
import { sentenceStarts } from "./sentences.ts";
import { splitWords } from "./words.ts";

/** One run of the encoder. Each word of a text is read out from exactly one window. */
export interface Window {
  readonly ids: readonly number[];
  /** For each word read out here, where its first token is in `ids`. */
  readonly wordTokens: readonly number[];
  /** The same for the words in its margins, into which a phrase may reach. */
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** A text as the network sees it, in training and after. */
export interface TextLayout {
  readonly text: string;
  readonly words: readonly Span[];
  /** The index of each sentence's first word. */
  readonly sentences: readonly number[];
  /** The index of the first word of each paragraph, item or row. */
  readonly blocks: readonly number[];
  readonly windows: readonly Window[];
}

interface EncoderTokens {
  readonly tokenizer: Tokenizer;
  /** The tokens that start and end every input, such as [CLS] and [SEP]. */
  readonly frame: readonly [number, number];
  /** The most tokens of a window. */
  readonly window: number;
  /** Whether the encoder was trained with a line break before each block. */
  readonly readsBreaks?: boolean;
}

/** The share of a window, at each side, that is only context for its neighbour's words. */
const MARGIN = 1 / 10;
/** Only a word's first token is read out, so the far end of a hash or a URL's path tells nothing. */
const MOST_TOKENS_A_WORD = 12;
const MOST_WORDS_REMEMBERED = 200_000;

export function createLayouter({
  tokenizer,
  frame,
  window,
  readsBreaks,
}: EncoderTokens): (text: string) => TextLayout {
  const tokensOf = memoize((word: string) => {
    const tokens = tokenizer.encode(word.normalize("NFC")).slice(0, MOST_TOKENS_A_WORD);
    // A tokenizer may drop a word, such as a lone accent, but every word needs a place.
    return tokens.length > 0 ? tokens : tokenizer.encode("-");
  }, MOST_WORDS_REMEMBERED);

  const lineBreak = readsBreaks ? tokenizer.encode("\n") : [];

  return (text) => {
    const words = splitWords(text);
    const starts = blockStarts(text);
    const ids: number[] = [];
    const firstTokens = words.map(({ start, end }, index) => {
      // Byte-level tokenizers spell the space before a word into its first token.
      const space = words[index - 1]?.end === start ? "" : " ";
      const tokens = tokensOf(space + text.slice(start, end));
      if (index > 0 && starts.has(start)) ids.push(...lineBreak);
      return ids.push(...tokens) - tokens.length;
    });

    const room = window - frame.length;
    const margin = ids.length <= room ? 0 : Math.floor(room * MARGIN);
    const core = Math.ceil(ids.length / Math.ceil(ids.length / (room - 2 * margin)));
    const windows: Window[] = [];
    const wordFrom = (token: number): number =>
      firstIndex(words.length, (word) => (firstTokens[word] as number) >= token);
    for (let start = 0; wordFrom(start) < words.length; start += core) {
      const [from, end, to] = [Math.max(0, start - margin), start + core, start + core + margin];
      const between = (low: number, high: number): number[] =>
        firstTokens.slice(wordFrom(low), wordFrom(high)).map((token) => token - from + 1);
      windows.push({
        ids: [frame[0], ...ids.slice(from, to), frame[1]],
        wordTokens: between(start, end),
        before: between(from, start),
        after: between(end, to),
      });
    }
    const blocks = [...words.keys()].filter((word) => starts.has((words[word] as Span).start));
    return { text, words, sentences: sentenceStarts(text, words, starts), blocks, windows };
  };
}
