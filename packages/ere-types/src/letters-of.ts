/** A text less its case, spacing and punctuation. Model folders store hashes of it, so it must not change. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
