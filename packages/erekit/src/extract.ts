import { type Documents, type EventDocument, parseDocument } from "@erekit/ere-types";
import { createExtractor, type Extractor } from "./create-extractor.js";
import type { ExtractOptions } from "./plan-extraction.js";

/** A document as a caller writes it. Of a mention, only the id and offsets are needed. */
export interface DocumentInput extends Partial<Omit<EventDocument, "mentions">> {
  readonly text: string;
  readonly mentions?: readonly { readonly id: string; readonly start: number; readonly end: number }[];
}

/** One text's event graph. It loads the model each time: for many, use `extractAll` or `createExtractor`. */
export async function extract(
  input: string | DocumentInput,
  options: ExtractOptions = {},
): Promise<EventDocument> {
  const document = parseDocument(typeof input === "string" ? { text: input } : input, {
    defaultId: "document",
  });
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
  let extractor: Extractor | undefined;
  try {
    for await (const document of documents) {
      extractor ??= await createExtractor(options);
      yield await extractor.extract(document);
    }
  } finally {
    await extractor?.close();
  }
}
