import type { Corpus } from "../corpus.ts";
import { hieveProtocols } from "../protocols.ts";
import { hieveScheme } from "../schemes/hieve.ts";
import ids from "./ids.json" with { type: "json" };

export const hieveCorpus: Corpus = {
  scheme: hieveScheme,
  protocols: hieveProtocols,
  mapping: {
    toDefault: { SUBEVENT: ["SUBEVENT"], COREFERENCE: ["COREFERENCE"] },
    fromDefault: { SUBEVENT: "SUBEVENT", COREFERENCE: "COREFERENCE" },
  },
  // The split of Wang et al. 2022, which LLMERE follows.
  splits: { train: { ids: ids.train }, dev: { ids: ids.dev }, test: { ids: ids.test } },
};
