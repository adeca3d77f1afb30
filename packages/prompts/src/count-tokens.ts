import { firstIndex, memoize } from "@erekit/ere-types";

type Count = (text: string) => number;

/** The start of a word, and the tokens before it. */
interface Place {
  readonly start: number;
  readonly total: number;
}

const OUTSET: Place = { start: 0, total: 0 };
const MOST_WORDS = 500_000;
const SLOT_BITS = 14;
/** Characters between the places from which a count can go on. */
const STRIDE = 256;
const [SPACE, DELETE] = [32, 127];

/**
 * Counts tokens by the word, and tokenizes each word once. A word starts at a space that follows a visible ASCII
 * character: no token of a family that we know spans such a place. `later` counts text that goes on from other text.
 */
export function createTokenCounter(first: Count, later: Count): Count {
  const [firstWord, laterWord] = [memoize(first, MOST_WORDS), memoize(later, MOST_WORDS)];
  // Cutting out each word to look it up costs more than all else, so recent ones are known by a 64-bit hash.
  const recent = new Int32Array(3 << SLOT_BITS);

  function countWord(text: string, start: number, end: number, low: number, high: number): number {
    if (start === 0) return firstWord(text.slice(0, end));
    const slot = 3 * (high >>> (32 - SLOT_BITS));
    if (recent[slot] !== low || recent[slot + 1] !== high) {
      recent[slot] = low;
      recent[slot + 1] = high;
      recent[slot + 2] = laterWord(text.slice(start, end));
    }
    return recent[slot + 2] as number;
  }

  /** Notes a place every so often on the way. */
  function countFrom(text: string, from: Place, places: Place[]): number {
    let { start, total } = from;
    let due = start + STRIDE;
    let low = 1;
    let high = 1;
    for (let at = start, before = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE && before > SPACE && before < DELETE) {
        total += countWord(text, start, at, low, high);
        start = at;
        low = high = 1;
        if (at >= due) {
          places.push({ start, total });
          due = at + STRIDE;
        }
      }
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul((high ^ (high >>> 15)) + code, 0x9e3779b1);
      before = code;
    }
    return total + countWord(text, start, text.length, low, high);
  }

  // Prompts in a row open alike, with the instructions and often the document. Short answers come between them.
  let previous = "";
  const places: Place[] = [];
  return (text) => {
    if (text.length < 2 * STRIDE) return countFrom(text, OUTSET, []);
    places.length = firstIndex(places.length, (index) => {
      const end = (places[index] as Place).start + 1;
      return text.slice(0, end) !== previous.slice(0, end);
    });
    previous = text;
    return countFrom(text, places.at(-1) ?? OUTSET, places);
  };
}
