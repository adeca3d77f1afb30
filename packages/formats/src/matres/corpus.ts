import type { Corpus } from "../corpus.ts";
import { matresProtocols } from "../protocols.ts";
import { matresScheme } from "../schemes/matres.ts";
import ids from "./ids.json" with { type: "json" };

const STARTS_EARLIER = ["BEFORE", "OVERLAP", "CONTAINS", "ENDS-ON"];
const STARTS_TOGETHER = ["SIMULTANEOUS", "BEGINS-ON"];

export const matresCorpus: Corpus = {
  scheme: matresScheme,
  protocols: matresProtocols,
  mapping: {
    toDefault: { BEFORE: STARTS_EARLIER, EQUAL: STARTS_TOGETHER },
    fromDefault: Object.fromEntries([
      ...STARTS_EARLIER.map((label) => [label, "BEFORE"]),
      ...STARTS_TOGETHER.map((label) => [label, "EQUAL"]),
    ]),
  },
  // TimeBank, AQUAINT and Platinum (Ning et al. 2019).
  splits: { train: { ids: ids.train }, dev: { ids: ids.dev }, test: { ids: ids.test } },
};
