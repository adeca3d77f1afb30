/** The chances that a stretch of a model's logits stands for. */
export function softmax(logits: ArrayLike<number>, start = 0, count = logits.length): number[] {
  let top = -Infinity;
  for (let at = start; at < start + count; at++) top = Math.max(top, logits[at] as number);
  const weights: number[] = [];
  let total = 0;
  for (let at = start; at < start + count; at++) {
    const weight = Math.exp((logits[at] as number) - top);
    weights.push(weight);
    total += weight;
  }
  return weights.map((weight) => weight / total);
}
