import { EreError, type EventDocument } from "@erekit/ere-types";
import { type ReadOptions, readFiles } from "@erekit/formats";
import { openInput } from "./open-input.js";

export type { ReadOptions };

/**
 * Streams the documents of files, folders and `-` (standard input), each in its own scheme.
 * A record that was skipped is among the `problems` of its document.
 */
export async function* readDocuments(
  inputs: readonly string[],
  options: ReadOptions = {},
): AsyncIterable<EventDocument> {
  if (inputs.length === 0) throw new EreError("usage", "Name a file, a folder, or - for standard input.");
  yield* readFiles(await Promise.all([...new Set(inputs)].map(openInput)), options);
}
