/** The segmenter's time grows with the square of its input, so it is given this much at once. */
const WINDOW = 4_000;

/** Where sentences start, in a text that comes without any. A single line end does not end one. */
export function sentenceStarts(text: string): number[] {
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const unwrapped = text.replace(/(\r?\n)+/g, (ends) =>
    /^\r?\n$/.test(ends) ? " ".repeat(ends.length) : ends,
  );
  const starts = [0];
  for (let from = 0; from < text.length; ) {
    const found = Array.from(
      segmenter.segment(unwrapped.slice(from, from + WINDOW)),
      ({ index }) => from + index,
    ).slice(1);
    starts.push(...found);
    from = found.at(-1) ?? from + WINDOW;
  }
  return starts;
}
