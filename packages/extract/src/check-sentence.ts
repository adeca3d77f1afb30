import { lettersOf, type Mention } from "@erekit/ere-types";

const QUOTATION = /["“]([^"“”]+)["”]/g;
/** A number, or a capitalised word that does not start the sentence. */
const PARTICULAR = /\d+|(?<=\p{Ll},? )\p{Lu}\p{L}+/gu;
const STEM_LETTERS = 5;

/**
 * Tells whether a sentence of explanation keeps to a text: it names both events, and each quotation,
 * name and number in it is the text's. That the link is true, it cannot tell.
 */
export function createSentenceCheck(text: string): (sentence: string, ends: readonly Mention[]) => boolean {
  let letters: string | undefined;
  return (sentence, ends) => {
    const whole = letters ?? lettersOf(text);
    letters = whole;
    const quotations = Array.from(sentence.matchAll(QUOTATION), ([, words = ""]) => words);
    const borrowed = [...quotations, ...(sentence.match(PARTICULAR) ?? [])];
    return (
      ends.every((mention) => lettersOf(sentence).includes(lettersOf(mention.text).slice(0, STEM_LETTERS))) &&
      borrowed.every((words) => whole.includes(lettersOf(words)))
    );
  };
}
