import type { Corpus } from "../corpus.ts";
import { defaultProtocol } from "../protocols.ts";
import { conllScheme } from "../schemes/conll.ts";

export const conllCorpus: Corpus = {
  scheme: conllScheme,
  protocols: [defaultProtocol],
  mapping: { toDefault: { COREFERENCE: ["COREFERENCE"] }, fromDefault: { COREFERENCE: "COREFERENCE" } },
};
