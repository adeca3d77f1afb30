import { hasDirectLinks } from "@erekit/ere-types";
import type { Labelled } from "../read-labelled.ts";

const judgesSomePairs = ({ original: { annotated } }: Labelled): boolean =>
  Boolean(annotated?.pairs?.temporal && !annotated.windows?.temporal);

const showsWhatToLeave = (labelled: Labelled): boolean =>
  hasDirectLinks(labelled.document.mentions) ||
  (!judgesSomePairs(labelled) && (labelled.original.annotated?.tasks.includes("temporal") ?? true));

/**
 * Nearly every pair that a corpus such as MATRES judges has an order, so a model that sees no other gives one to all.
 * Unless some training document shows which pairs to leave alone, those that the corpus passed over must show it.
 */
export function closeOrder(
  documents: readonly Labelled[],
  training: readonly Labelled[],
): readonly Labelled[] {
  if (training.some(showsWhatToLeave)) return documents;
  return documents.map((one) => (judgesSomePairs(one) ? { ...one, closedTask: "temporal" } : one));
}
