import type { Corpus, Mapping } from "../corpus.ts";
import { defaultProtocol } from "../protocols.ts";
import { timemlScheme } from "../schemes/timeml.ts";

export const timemlMapping: Mapping = {
  toDefault: {
    BEFORE: ["BEFORE"],
    IBEFORE: ["ENDS-ON"],
    INCLUDES: ["CONTAINS"],
    SIMULTANEOUS: ["SIMULTANEOUS"],
    IDENTITY: ["SIMULTANEOUS"],
    BEGINS: ["BEGINS-ON"],
    // The default scheme has no label for ending together, and DURING is used in two senses.
    ENDS: [],
    DURING: [],
  },
  // BEGINS-ON does not say which of the two ends first, as BEGINS must.
  fromDefault: { BEFORE: "BEFORE", "ENDS-ON": "IBEFORE", CONTAINS: "INCLUDES", SIMULTANEOUS: "SIMULTANEOUS" },
};

export const timemlCorpus: Corpus = {
  scheme: timemlScheme,
  mapping: timemlMapping,
  protocols: [defaultProtocol],
};
