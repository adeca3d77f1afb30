import { findCorpus } from "@erekit/formats";

/** A fold with its policy, as `topic:2`, if the corpus is known. Scores differ widely between policies. */
export function nameFold(fold: string | number, scheme: string): string {
  const policy = findCorpus(scheme)?.folds?.[0]?.name;
  return policy && !String(fold).includes(":") ? `${policy}:${fold}` : String(fold);
}
