/** The characters that are judged: from the start, the middle and the end of a long text. */
const SAMPLE = 1500;
/** Frequent in English and rare in other languages, which "a", "in", "to" and "was" are not. */
const ENGLISH = new Set(
  "the and that with from this were been have has not which when after they their it by are but you".split(
    " ",
  ),
);
/** With this share of such words a text is English, and no more is asked. */
const ENGLISH_SHARE = 0.06;
/** Another language's stop words must be this many different ones, and this share of the words. */
const LEAST = { words: 3, share: 0.25 };
/** As in "Juan de la Cruz", which any English text may name. */
const WITHIN_NAME =
  /(?<=\p{Lu}\p{Ll}{1,20})(?: (?:d[aeiou]|d[ao]s|de[lnrs]|l[ae]|l[ao]s|e|el|y|v[ao]n))+ (?=\p{Lu})/gu;

/**
 * Only positive signs count: another script, or another language's small words. Guessers that go by letter sequences
 * name some language for any text, and for terse English full of part numbers it is often the wrong one.
 */
export async function isPlainlyNotEnglish(text: string): Promise<boolean> {
  const sample = sampleOf(text).normalize("NFC").replace(WITHIN_NAME, " ");
  // Codes, paths and abbreviations in capitals belong to no language.
  const isShouted = !/\p{Ll}/u.test(sample);
  const words = (sample.match(/(?<![\p{L}\p{M}\w/.=-])[\p{L}\p{M}]+(?![\p{L}\p{M}\w/=-])/gu) ?? [])
    .filter((word) => isShouted || !/^\p{Lu}{2,}$/u.test(word))
    .map((word) => word.toLowerCase());
  const english = words.filter((word) => ENGLISH.has(word)).length;
  if (english >= words.length * ENGLISH_SHARE && english > 0) return false;

  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (letters - latin >= 8 && latin < letters / 2) return true;
  if (words.length < LEAST.words) return false;

  const { foreignStopWords } = await import("./foreign-stop-words.ts");
  return foreignStopWords.some((list) => {
    const found = words.filter((word) => list.has(word));
    const telling = new Set(found.filter((word) => word.length > 1));
    return telling.size >= LEAST.words && found.length >= words.length * LEAST.share;
  });
}

function sampleOf(text: string): string {
  if (text.length <= 3 * SAMPLE) return text;
  const starts = [0, Math.floor((text.length - SAMPLE) / 2), text.length - SAMPLE];
  return starts.map((start) => text.slice(start, start + SAMPLE)).join(" ");
}
