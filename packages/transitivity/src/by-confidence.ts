import { formatEdge, type ScoredEdge } from "./edge.ts";
import { quote } from "./quote.ts";

/** Compares edges by index: the most confident first, and then the earlier. */
export function byConfidence(edges: readonly ScoredEdge[]): (one: number, other: number) => number {
  const confidences = new Float64Array(edges.length);
  edges.forEach((edge, index) => {
    const confidence = edge.confidence ?? Number.POSITIVE_INFINITY;
    if (typeof confidence !== "number" || Number.isNaN(confidence)) {
      throw new TypeError(
        `The confidence of ${formatEdge(edge)} is ${quote(confidence)}. Give a number, or leave it out.`,
      );
    }
    confidences[index] = confidence;
  });
  // Two certain edges give NaN, which falls through to the position.
  return (one, other) => (confidences[other] as number) - (confidences[one] as number) || one - other;
}
