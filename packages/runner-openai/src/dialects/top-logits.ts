/** The most log-probabilities that vLLM, by default, and Ollama give for a token. */
export const MOST_LOGPROBS = 20;

/**
 * Logits for the allowed tokens, of which some were not among the likeliest. Such a token can have no more
 * than the least that was shown, nor more than its share of what is left, and is given half of that.
 */
export function fillUnseen(found: readonly (number | undefined)[], shown: readonly number[]): number[] {
  const unseen = found.filter((logit) => logit === undefined).length;
  const left = Math.max(1e-12, 1 - shown.reduce((sum, logit) => sum + Math.exp(logit), 0));
  const guess = Math.min(...shown, Math.log(left / Math.max(1, unseen))) - Math.LN2;
  return found.map((logit) => logit ?? guess);
}
