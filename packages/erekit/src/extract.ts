import { type Documents, type EventDocument, parseDocument } from "@erekit/ere-types";
import { createExtractor } from "./create-extractor.js";
import type { ExtractOptions } from "./plan-extraction.js";

/** A document as a caller writes it. Only the text and each mention's id and offsets are needed. */
export interface DocumentInput extends Partial<Omit<EventDocument, "mentions">> {
  readonly text: string;
  readonly mentions?: readonly { readonly id: string; readonly start: number; readonly end: number }[];
}

/** One document's event graph. It loads the model each time: for many, use `extractAll` or `createExtractor`. */
export async function extract(input: DocumentInput, options: ExtractOptions = {}): Promise<EventDocument> {
  const document = parseDocument(input, { defaultId: "document" });
  const extractor = await createExtractor(options);
  try {
    return await extractor.extract(document);
  } finally {
    await extractor.close();
  }
}

/** Streams each document's event graph. The model loads once there is a first document. */
export async function* extractAll(
  documents: Documents,
  options: ExtractOptions = {},
): AsyncIterable<EventDocument> {
  let extractor: Awaited<ReturnType<typeof createExtractor>> | undefined;
  try {
    for await (const document of documents) {
      extractor ??= await createExtractor(options);
      yield await extractor.extract(document);
    }
  } finally {
    await extractor?.close();
  }
}
