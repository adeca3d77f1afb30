// LLMERE as erekit runs it, beside the paper's pipeline, on the base of llmere-small.
import type { EventDocument } from "@erekit/ere-types";
import { readDocuments } from "erekit";
import { dataPath, type Suite } from "../harness/index.ts";
import { timeExtraction } from "./extraction.ts";
import { timeShortlist } from "./shortlist.ts";
import { timeTraining } from "./training.ts";

/** Of MAVEN-ERE's sample: two that no shipped model was trained on, of 42 and 29 mentions, and one of 30 that was. */
const UNSEEN = ["0371bbf116422f8e3a0a853bdd1962aa", "c20868c301a1b2170bacc32d02b25a32"];
const SEEN = "364ed14fc610df6e25a2f446e2b2d2ab";

async function read(path: string): Promise<EventDocument[]> {
  const documents: EventDocument[] = [];
  for await (const document of readDocuments([dataPath("maven-ere", path)])) documents.push(document);
  return documents;
}

/** The first three mentions, and the text up to them. */
function opening({ id, text, mentions = [], ...rest }: EventDocument): EventDocument {
  const kept = mentions.toSorted((a, b) => a.start - b.start).slice(0, 3);
  const isKept = (end: string): boolean => kept.some((mention) => mention.id === end);
  const relations = rest.relations?.filter(({ source, target }) => isKept(source) && isKept(target)) ?? [];
  return { version: 1, id, text: text.slice(0, kept.at(-1)?.end), mentions: kept, relations };
}

export const suite: Suite = async function* (bench) {
  const sample = await read("sample.jsonl");
  const unseen = sample.filter(({ id }) => UNSEEN.includes(id));
  if (bench.short) return yield await timeExtraction(unseen.slice(0, 1).map(opening), undefined);

  if (bench.wants("paper")) {
    const { table, paperJob } = await timeTraining(
      sample.find(({ id }) => id === SEEN) as EventDocument,
      bench,
    );
    yield table;
    yield await timeExtraction(unseen, paperJob);
  }
  if (bench.wants("shortlist")) yield await timeShortlist(await read("causal/test.jsonl"));
};
