import { at } from "./at.ts";
import type { Clusters, CoreferenceOptions } from "./types.ts";

/** A key cluster and a response cluster, by index, and how many mentions they share. */
export interface Overlap {
  readonly key: number;
  readonly response: number;
  readonly size: number;
}

/** All that any metric needs. It has at most one overlap for each mention. */
export interface OverlapTable {
  readonly keySizes: readonly number[];
  readonly responseSizes: readonly number[];
  /** Only those that are not empty, in order of key cluster. */
  readonly overlaps: readonly Overlap[];
}

export function overlapTable(key: Clusters, response: Clusters, options: CoreferenceOptions): OverlapTable {
  const { singletons = "keep" } = options;
  if (singletons !== "keep" && singletons !== "drop") {
    throw new RangeError(`singletons must be "keep" or "drop", not ${JSON.stringify(singletons)}.`);
  }
  const smallest = singletons === "drop" ? 2 : 1;
  const keys = indexClusters(key, "key", smallest);
  const responses = indexClusters(response, "response", smallest);

  const overlaps: { key: number; response: number; size: number }[] = [];
  // Mentions come one key cluster at a time, so only a response cluster's latest overlap can still grow.
  const latest = new Array<(typeof overlaps)[number] | undefined>(responses.sizes.length).fill(undefined);
  keys.clusterOf.forEach((inKey, mention) => {
    const inResponse = responses.clusterOf.get(mention);
    if (inResponse === undefined) return;
    if (at(keys.sizes, inKey) === 0 || at(responses.sizes, inResponse) === 0) return;
    let overlap = latest[inResponse];
    if (overlap?.key !== inKey) {
      overlap = { key: inKey, response: inResponse, size: 0 };
      latest[inResponse] = overlap;
      overlaps.push(overlap);
    }
    overlap.size++;
  });
  return { keySizes: keys.sizes, responseSizes: responses.sizes, overlaps };
}

/** A cluster that does not count keeps its index, for error messages, and has size 0. */
function indexClusters(clusters: Clusters, side: string, smallest: number) {
  if (!Array.isArray(clusters) || !clusters.every(Array.isArray)) {
    throw new TypeError(`The ${side} must be an array of clusters, such as [["a", "b"], ["c"]].`);
  }
  const clusterOf = new Map<string | number, number>();
  const sizes = clusters.map((cluster, index) => {
    const before = clusterOf.size;
    for (const mention of cluster) {
      if (typeof mention !== "string" && typeof mention !== "number") {
        throw new TypeError(
          `Cluster ${index} of the ${side} holds ${JSON.stringify(mention)}. ` +
            'A mention is a string or a number: write a span as "3-5".',
        );
      }
      const other = clusterOf.get(mention);
      if (other === undefined) clusterOf.set(mention, index);
      else if (other !== index) {
        throw new RangeError(
          `The mention ${JSON.stringify(mention)} is in two clusters of the ${side} (${other} and ${index}). ` +
            "Merge them, or remove it from one.",
        );
      }
    }
    const size = clusterOf.size - before;
    return size < smallest ? 0 : size;
  });
  return { clusterOf, sizes };
}
