import { at } from "./at.ts";
import { bestMatching } from "./best-matching.ts";
import type { OverlapTable } from "./overlap-table.ts";
import type { Tally } from "./types.ts";

const pairs = (size: number): number => (size * (size - 1)) / 2;

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** A metric in which each cluster has a worth, and earns part of it from each overlap. */
function tally(
  { keySizes, responseSizes, overlaps }: OverlapTable,
  worth: (size: number) => number,
  credit: (shared: number, ownSize: number, otherSize: number) => number,
): Tally {
  return {
    keyCredit: sum(overlaps, (o) => credit(o.size, at(keySizes, o.key), at(responseSizes, o.response))),
    keyTotal: sum(keySizes, worth),
    responseCredit: sum(overlaps, (o) => credit(o.size, at(responseSizes, o.response), at(keySizes, o.key))),
    responseTotal: sum(responseSizes, worth),
  };
}

const mentions = (size: number): number => size;

/** Vilain et al. 1995: the fewest links that join each cluster. */
export function muc(table: OverlapTable): Tally {
  const spanningLinks = (size: number): number => Math.max(0, size - 1);
  return tally(table, spanningLinks, spanningLinks);
}

/** Bagga and Baldwin 1998: for each mention, the share of its cluster that stays with it. */
export function b3(table: OverlapTable): Tally {
  return tally(table, mentions, (shared, own) => (shared * shared) / own);
}

/** Moosavi and Strube 2016: each cluster's share of links found, by size. A singleton links to itself. */
export function lea(table: OverlapTable): Tally {
  return tally(table, mentions, (shared, own, other) =>
    own === 1 ? Number(other === 1) : (own * pairs(shared)) / pairs(own),
  );
}

/** Luo 2005: the best one-to-one alignment of clusters, by their Dice coefficient. */
export function ceafe(table: OverlapTable): Tally {
  return ceaf(table, Math.sign, (shared, a, b) => (2 * shared) / (a + b));
}

/** Luo 2005: the best one-to-one alignment of clusters, by the mentions that they share. */
export function ceafm(table: OverlapTable): Tally {
  return ceaf(table, mentions, (shared) => shared);
}

function ceaf(
  table: OverlapTable,
  worth: (size: number) => number,
  similarity: (shared: number, keySize: number, responseSize: number) => number,
): Tally {
  const { keySizes, responseSizes, overlaps } = table;
  const edges = overlaps.map(({ key, response, size }) => ({
    row: key,
    column: response,
    weight: similarity(size, at(keySizes, key), at(responseSizes, response)),
  }));
  const credit = sum(bestMatching(edges), (edge) => edge.weight);
  return {
    keyCredit: credit,
    keyTotal: sum(keySizes, worth),
    responseCredit: credit,
    responseTotal: sum(responseSizes, worth),
  };
}

/** BLANC as Luo et al. 2014 extend it to predicted mentions: pairs in one cluster, and pairs in two. */
export function blanc(table: OverlapTable): { links: Tally; nonLinks: Tally } {
  const { keySizes, responseSizes, overlaps } = table;
  const links = tally(table, pairs, pairs);
  const sharedByKey = keySizes.map(() => 0);
  const sharedByResponse = responseSizes.map(() => 0);
  for (const { key, response, size } of overlaps) {
    sharedByKey[key] = at(sharedByKey, key) + size;
    sharedByResponse[response] = at(sharedByResponse, response) + size;
  }
  // Inclusion and exclusion, over the pairs of mentions that both sides have.
  const linkedOnEitherSide = sum(sharedByKey, pairs) + sum(sharedByResponse, pairs) - links.keyCredit;
  const apartOnBoth = pairs(sum(sharedByKey, mentions)) - linkedOnEitherSide;
  return {
    links,
    nonLinks: {
      keyCredit: apartOnBoth,
      keyTotal: pairs(sum(keySizes, mentions)) - links.keyTotal,
      responseCredit: apartOnBoth,
      responseTotal: pairs(sum(responseSizes, mentions)) - links.responseTotal,
    },
  };
}
