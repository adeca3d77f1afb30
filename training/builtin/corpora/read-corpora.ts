import { join } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { readDocuments } from "erekit";
import { type ByFile, holdOut } from "../sets.ts";
import { markTimesOnly } from "./mark-times-only.ts";
import { addWeakLabels, readClaims } from "./weak-labels.ts";

const SAMPLE_TEST_DOCUMENTS = 3;
/** MATRES has many more pairs a document than the rest of dev, and would decide the temporal threshold alone. */
const MATRES_DEV_DOCUMENTS = 20;

/** The public corpora in the folder `data`, each in its own scheme. `unseen` is read only to keep it out of `train`. */
export async function readCorpora(
  data: string,
): Promise<Record<"train" | "dev" | "test" | "unseen", ByFile>> {
  const read = (path: string, split?: string): Promise<EventDocument[]> =>
    Array.fromAsync(readDocuments([join(data, path)], { split }));

  const coreference = await readClaims(join(data, "llmere-answers/maven-coreference.jsonl"), "COREFERENCE");
  const subevent = await readClaims(join(data, "llmere-answers/maven-subevent.jsonl"), "SUBEVENT");
  const sample = holdOut(await read("maven-ere/sample.jsonl"), SAMPLE_TEST_DOCUMENTS);
  const matresDev = holdOut(await read("matres", "dev"), MATRES_DEV_DOCUMENTS);
  return {
    train: {
      "maven-causal": (await read("maven-ere/causal/train.jsonl"))
        .map((document) =>
          addWeakLabels(document, { coreference: coreference(document.id), subevent: subevent(document.id) }),
        )
        .map(markTimesOnly),
      "maven-sample": sample.rest.map(markTimesOnly),
      matres: (await read("matres", "train")).map(markTimesOnly),
    },
    dev: { "maven-causal": await read("maven-ere/causal/dev.jsonl"), matres: matresDev.held },
    test: { "maven-sample": sample.held },
    unseen: {
      "maven-causal": await read("maven-ere/causal/test.jsonl"),
      matres: [...matresDev.rest, ...(await read("matres", "test"))],
      hieve: await read("hieve"),
    },
  };
}
