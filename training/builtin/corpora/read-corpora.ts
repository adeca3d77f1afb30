import { join } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { readDocuments } from "erekit";
import { holdOut, type Sets } from "../sets.ts";
import { markTimesOnly } from "./mark-times-only.ts";
import { addWeakLabels, readClaims } from "./weak-labels.ts";

const SAMPLE_TEST_DOCUMENTS = 3;

/** The public corpora in the folder `data`, each in its own scheme. */
export async function readCorpora(data: string): Promise<Sets> {
  const read = async (path: string, split?: string): Promise<EventDocument[]> => {
    const documents: EventDocument[] = [];
    for await (const document of readDocuments([join(data, path)], { split })) documents.push(document);
    return documents;
  };
  const readTimes = async (path: string, split?: string): Promise<EventDocument[]> =>
    (await read(path, split)).map(markTimesOnly);

  const coreference = await readClaims(join(data, "llmere-answers/maven-coreference.jsonl"), "COREFERENCE");
  const subevent = await readClaims(join(data, "llmere-answers/maven-subevent.jsonl"), "SUBEVENT");
  const sample = holdOut(await read("maven-ere/sample.jsonl"), SAMPLE_TEST_DOCUMENTS);
  return {
    train: {
      "maven-causal": (await read("maven-ere/causal/train.jsonl")).map((document) =>
        addWeakLabels(document, { coreference: coreference(document.id), subevent: subevent(document.id) }),
      ),
      "maven-sample": sample.rest,
      matres: await readTimes("matres", "train"),
      "event-story-line": await readTimes("event-story-line", "train"),
      "causal-timebank": await readTimes("causal-timebank/cat"),
    },
    dev: {
      "maven-causal": await read("maven-ere/causal/dev.jsonl"),
      matres: await readTimes("matres", "dev"),
      "event-story-line": await readTimes("event-story-line", "dev"),
    },
    test: { "maven-sample": sample.held },
    unseen: {
      "maven-causal": await read("maven-ere/causal/test.jsonl"),
      matres: await read("matres", "test"),
      hieve: await read("hieve"),
    },
  };
}
