import { memoize, type Span, type Tokenizer } from "@erekit/ere-types";
import { sentenceStarts } from "./sentences.ts";
import { splitWords } from "./words.ts";

/** One run of the encoder. Each word of a text is read out from exactly one window. */
export interface Window {
  readonly ids: readonly number[];
  /** For each word read out here, where its first token is in `ids`. */
  readonly wordTokens: readonly number[];
}

/** A text as the network sees it, in training and after. */
export interface TextLayout {
  readonly text: string;
  readonly words: readonly Span[];
  /** The index of each sentence's first word. */
  readonly sentences: readonly number[];
  readonly windows: readonly Window[];
}

interface EncoderTokens {
  readonly tokenizer: Tokenizer;
  /** The tokens that start and end every input, such as [CLS] and [SEP]. */
  readonly frame: readonly [number, number];
  /** The most tokens of a window. */
  readonly window: number;
}

/** The share of a window, at each side, that is only context for its neighbour's words. */
const MARGIN = 1 / 10;
/** Only a word's first token is read out, so the far end of a hash or a URL's path tells nothing. */
const MOST_TOKENS_A_WORD = 12;
const MOST_WORDS_REMEMBERED = 200_000;

export function createLayouter({ tokenizer, frame, window }: EncoderTokens): (text: string) => TextLayout {
  const tokensOf = memoize((word: string) => {
    const tokens = tokenizer.encode(word.normalize("NFC")).slice(0, MOST_TOKENS_A_WORD);
    // A tokenizer may drop a word, such as a lone accent, but every word needs a place.
    return tokens.length > 0 ? tokens : tokenizer.encode("-");
  }, MOST_WORDS_REMEMBERED);

  return (text) => {
    const words = splitWords(text);
    const ids: number[] = [];
    const firstTokens = words.map(({ start, end }, index) => {
      // Byte-level tokenizers spell the space before a word into its first token.
      const space = words[index - 1]?.end === start ? "" : " ";
      const tokens = tokensOf(space + text.slice(start, end));
      return ids.push(...tokens) - tokens.length;
    });

    const room = window - frame.length;
    const margin = ids.length <= room ? 0 : Math.floor(room * MARGIN);
    const core = Math.ceil(ids.length / Math.ceil(ids.length / (room - 2 * margin)));
    const windows: Window[] = [];
    for (let start = 0, word = 0; word < words.length; start += core) {
      const from = Math.max(0, start - margin);
      const wordTokens: number[] = [];
      while ((firstTokens[word] ?? Infinity) < start + core)
        wordTokens.push((firstTokens[word++] as number) - from + 1);
      windows.push({ ids: [frame[0], ...ids.slice(from, start + core + margin), frame[1]], wordTokens });
    }
    return { text, words, sentences: sentenceStarts(text, words), windows };
  };
}
