import type { Corpus } from "../corpus.js";
import { defaultProtocol } from "../protocols.js";
import { conllScheme } from "../schemes/conll.js";

export const conllCorpus: Corpus = {
  scheme: conllScheme,
  protocols: [defaultProtocol],
  mapping: { toDefault: { COREFERENCE: ["COREFERENCE"] }, fromDefault: { COREFERENCE: "COREFERENCE" } },
};
