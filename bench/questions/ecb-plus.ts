import type { EventDocument } from "@erekit/ere-types";
import { dataPath } from "../harness/paths.ts";
import { fromTokens, readLines } from "./support.ts";

const DEV_TOPICS = [2, 5, 12, 18, 21, 23, 34, 35];

interface Row {
  id: string;
  topic: number;
  sentences: string[][];
  validated_sentences: number[];
  mentions: { type: string; sentence: number; tokens: number[]; cluster: string | null }[];
}

export interface Labelled {
  readonly documents: EventDocument[];
  /** Each mention's cluster, by its id, which is unique in the corpus. */
  readonly clusterOf: Map<string, string>;
}

/** A split of ECB+, with the events of its validated sentences as mentions. */
export function readEcbPlus(split: string): Labelled {
  const clusterOf = new Map<string, string>();
  const documents = readLines<Row>(dataPath("more/ecb-plus/documents.jsonl"))
    .filter(({ topic }) => split === (topic >= 36 ? "test" : DEV_TOPICS.includes(topic) ? "dev" : "train"))
    .map(({ id, sentences, validated_sentences, mentions }) => {
      const events = mentions
        .filter(({ type, sentence }) => type.includes("ACTION") && validated_sentences.includes(sentence))
        .map((mention, at) => ({ ...mention, id: `${id}-${at}` }));
      for (const event of events) clusterOf.set(event.id, event.cluster ?? event.id);
      return fromTokens(id, sentences, events);
    });
  return { documents, clusterOf };
}
