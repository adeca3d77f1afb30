/** A logistic regression's log-odds. */
export function logitOf<Name extends string>(
  weights: Readonly<Record<Name, number>>,
  features: Readonly<Record<Name, number>>,
): number {
  let logit = 0;
  for (const name in weights) logit += weights[name] * features[name];
  return logit;
}
