/** A bullet, a heading mark, a table's bar, a number or a clock time. */
const MARKER = /^[ \t]*(?:[-*•#>|]|\d+[.):])/;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const BREAK_IN_SENTENCE = /\p{Ll}\p{M}*,? ?(?:\r\n?|\n)\p{Ll}/u;
const AWAITS_MORE = /\b(?:at|in|on|of|by|to|the|from|until|since|about|around|before|after|between) ?$/;

/**
 * Where the first visible character of each paragraph, list item or log entry is. Wrapping also brings "14:05" or
 * "2019." to the start of a line, and that is no new block.
 */
export function blockStarts(text: string): Set<number> {
  const lines = Array.from(text.matchAll(LINE), ({ index, 1: line = "" }) => ({ index, line }));
  const isWrapped = BREAK_IN_SENTENCE.test(text);
  const width = isWrapped ? lines.reduce((most, { line }) => Math.max(most, line.length), 0) : Infinity;
  const starts = new Set<number>();
  let [previous, isList] = ["", false];
  for (const { index, line } of lines) {
    const firstWord = /\S+/.exec(line)?.[0] ?? "";
    const wasFull = previous.length + 1 + firstWord.length > width && !/[:.!?]\s*$/.test(previous.slice(-9));
    const isCarriedOver = !isList && (wasFull || AWAITS_MORE.test(previous.slice(-12)));
    if (firstWord && (!previous.trim() || (MARKER.test(line) && !isCarriedOver))) {
      starts.add(index + line.search(/[^\s\p{Cc}\p{Cf}]/u));
      isList = MARKER.test(line);
    }
    previous = line;
  }
  return starts;
}
