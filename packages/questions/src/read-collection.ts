import type { Documents, EventDocument, Scheme } from "@erekit/ere-types";
import { type ReadEvent, readEvents } from "./read-events.ts";
import type { FindNeighbours, SentenceEncoder } from "./sentence-encoder.ts";
import { createStemmer, createWeigher, type TermVector } from "./terms.ts";

export interface QuestionOptions {
  readonly encoder: SentenceEncoder;
  /** An index of vectors, for many documents. Default: every pair is compared. */
  readonly findNeighbours?: FindNeighbours | undefined;
  /** Default: the one that each document names. */
  readonly scheme?: Scheme | undefined;
}

/** What the questions keep of a document. */
export interface Report {
  readonly text: string;
  /** When it was written. */
  readonly date: string | undefined;
  readonly events: readonly ReadEvent[];
  /** Its graph has links, so it has already said which of its mentions are one event. */
  readonly isLinked: boolean;
  readonly terms: TermVector;
}

export interface Answer {
  /** The ids of the documents in which some work failed. The answer lacks what they lack. */
  readonly incomplete: readonly string[];
}

export const hasFailed = ({ problems }: EventDocument): boolean =>
  problems?.some(({ failed }) => failed) ?? false;

export interface Collection {
  readonly reports: readonly Report[];
  /** Any text's words, weighed by how rare they are in the reports. */
  termsOf(text: string): TermVector;
}

export async function readCollection(documents: Documents, scheme?: Scheme): Promise<Collection & Answer> {
  const stemsOf = createStemmer();
  const read = [];
  const incomplete = [];
  for await (const document of documents) {
    const { text, date, relations, clusters } = document;
    if (hasFailed(document)) incomplete.push(document.id);
    const isLinked = relations !== undefined || clusters !== undefined;
    read.push({ text, date, isLinked, events: readEvents(document, scheme), stems: stemsOf(text) });
  }
  const weigh = createWeigher(read.map(({ stems }) => stems));
  return {
    incomplete,
    reports: read.map(({ stems, ...report }) => ({ ...report, terms: weigh(stems) })),
    termsOf: (text) => weigh(stemsOf(text)),
  };
}
