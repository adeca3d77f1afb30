import type { Corpus } from "../corpus.ts";
import { mavenEreProtocols } from "../protocols.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";

const valid = { files: ["valid", "dev"] };

export const mavenEreCorpus: Corpus = {
  scheme: mavenEreScheme,
  protocols: mavenEreProtocols,
  splits: {
    train: { files: ["train"] },
    dev: valid,
    test: { files: ["test"] },
    // LLMERE, Appendix C: the test set's labels are hidden, so `valid` stands in for it.
    // The seed is that of the authors' code.
    "paper-train": { files: ["train"], share: { seed: 42, from: 0, to: 0.8 } },
    "paper-dev": { files: ["train"], share: { seed: 42, from: 0.8, to: 1 } },
    "paper-test": valid,
  },
};
