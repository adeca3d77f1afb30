import { b3, blanc, ceafe, ceafm, lea, muc } from "./metrics.ts";
import { overlapTable } from "./overlap-table.ts";
import type { Clusters, CoreferenceCounts, CoreferenceOptions, Tally } from "./types.ts";

/** One document's counts, to add to others before dividing. */
export function countCoreference(
  key: Clusters,
  response: Clusters,
  options: CoreferenceOptions = {},
): CoreferenceCounts {
  const table = overlapTable(key, response, options);
  return {
    muc: muc(table),
    b3: b3(table),
    ceafe: ceafe(table),
    ceafm: ceafm(table),
    lea: lea(table),
    ...blanc(table),
  };
}

export function sumCoreferenceCounts(documents: Iterable<CoreferenceCounts>): CoreferenceCounts {
  const total = {
    muc: zero(),
    b3: zero(),
    ceafe: zero(),
    ceafm: zero(),
    lea: zero(),
    links: zero(),
    nonLinks: zero(),
  };
  for (const counts of documents) {
    add(total.muc, counts.muc);
    add(total.b3, counts.b3);
    add(total.ceafe, counts.ceafe);
    add(total.ceafm, counts.ceafm);
    add(total.lea, counts.lea);
    add(total.links, counts.links);
    add(total.nonLinks, counts.nonLinks);
  }
  return total;
}

const zero = () => ({ keyCredit: 0, keyTotal: 0, responseCredit: 0, responseTotal: 0 });

function add(total: ReturnType<typeof zero>, tally: Tally): void {
  total.keyCredit += tally.keyCredit;
  total.keyTotal += tally.keyTotal;
  total.responseCredit += tally.responseCredit;
  total.responseTotal += tally.responseTotal;
}
