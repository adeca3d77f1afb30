import { partition } from "@erekit/partition";
import type { Corpus } from "../corpus.ts";
import { causalTimeBankProtocols } from "../protocols.ts";
import { causalTimeBankScheme } from "../schemes/causal-timebank.ts";
import { timemlMapping } from "../timeml/corpus.ts";
import ids from "./ids.json" with { type: "json" };

export const causalTimeBankCorpus: Corpus = {
  scheme: causalTimeBankScheme,
  protocols: causalTimeBankProtocols,
  mapping: {
    toDefault: { ...timemlMapping.toDefault, CAUSES: ["CAUSE", "PRECONDITION"] },
    fromDefault: { ...timemlMapping.fromDefault, CAUSE: "CAUSES", PRECONDITION: "CAUSES" },
    narrower: ["causal"],
  },
  folds: [
    {
      name: "documents",
      description: "ten seeded folds of documents; no list of folds has been published",
      folds: partition(ids, { parts: 10, seed: "causal-timebank" }),
    },
  ],
};
