import { type EventDocument, parseDocument } from "@erekit/ere-types";
import type { Records } from "../input/records.ts";
import { runJob } from "../jobs/run-job.ts";
import { type Share, takeShare } from "../jobs/take-share.ts";
import type { ExtractOptions } from "../plan/plan-extraction.ts";
import { createExtractor, type Extractor } from "./create-extractor.ts";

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

export interface JobOptions extends ExtractOptions, Share {}

/**
 * Streams each document's event graph, in order. One that fails says so in its `problems`, and the rest go on.
 * The model loads once there is a first document.
 */
export function extractAll(documents: Records, options: JobOptions = {}): AsyncIterable<EventDocument> {
  // A job may be killed and run again, so even a classifier's work is worth keeping.
  const open = (): Promise<Extractor> => createExtractor({ ...options, cache: options.cache ?? true });
  return runJob(takeShare(documents, options), open, { isServed: options.server !== undefined });
}
