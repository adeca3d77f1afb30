import { EreError, type EventDocument } from "@erekit/ere-types";
import { type ReadOptions, readDocuments } from "./read-documents.ts";

/** What stands in the input's order for a record that gave no document. */
export interface Unreadable {
  readonly id: string;
  readonly unreadable: string;
}

export type InputRecord = EventDocument | Unreadable;
export type Records = AsyncIterable<InputRecord> | Iterable<InputRecord>;

/** As `readDocuments`, but a bad record stops nothing, unless no record is good. */
export async function* readRecords(
  inputs: readonly string[],
  options: ReadOptions = {},
): AsyncIterable<InputRecord> {
  const waiting: Unreadable[] = [];
  let [documents, bad] = [0, 0];
  const onUnreadable = ({ message }: EreError): void =>
    void waiting.push({ id: `unreadable-${++bad}`, unreadable: message });
  for await (const document of readDocuments(inputs, { ...options, onUnreadable })) {
    documents++;
    yield* waiting.splice(0);
    yield document;
  }
  if (documents === 0 && waiting[0]) {
    const others = bad > 1 ? ` None of the ${bad} records could be read.` : "";
    throw new EreError("input", waiting[0].unreadable + others);
  }
  yield* waiting;
}

/** For questions that are answered elsewhere, whose ids start with their document's. */
export async function* withDistinctIds(documents: Records): AsyncIterable<InputRecord> {
  const seen = new Set<string>();
  for await (const document of documents) {
    if (seen.has(document.id)) {
      throw new EreError(
        "input",
        `Two documents have the id "${document.id}", so their answers would mix. Rename one.`,
      );
    }
    seen.add(document.id);
    yield document;
  }
}
