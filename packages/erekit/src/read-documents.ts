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

/** The paths of the files that inputs name, those inside folders too, so that no output replaces one. */
export async function listInputFiles(inputs: readonly string[]): Promise<string[]> {
  const opened = await Promise.all(inputs.filter((path) => path !== "-").map(openInput));
  return opened.flatMap((input) => ("file" in input ? [input.file] : input.files)).map(({ path }) => path);
}
