import { EreError, type EventDocument } from "@erekit/ere-types";
import { type ReadOptions as FormatOptions, readFiles, type SchemeOptions } from "@erekit/formats";
import { type OpenOptions, openInput } from "./open-input.ts";

export interface ReadOptions extends FormatOptions, OpenOptions {}

/**
 * Streams the documents of files, folders and `-` (standard input), each in its own scheme.
 * A record that was skipped is among the `problems` of its document.
 */
export async function* readDocuments(
  inputs: readonly string[],
  options: ReadOptions & SchemeOptions = {},
): AsyncIterable<EventDocument> {
  if (inputs.length === 0) throw new EreError("usage", "Name a file, a folder, or - for standard input.");
  const opening = [...new Set(inputs)].map((path) => openInput(path, options));
  yield* readFiles(await Promise.all(opening), options);
}

/** The paths of the files that inputs name, those inside folders too, so that no output replaces one. */
export async function listInputFiles(inputs: readonly string[]): Promise<string[]> {
  const opened = await Promise.all(inputs.filter((path) => path !== "-").map((path) => openInput(path)));
  const files = opened.flatMap((input) => ("file" in input ? [input.file] : input.files));
  return [...files.map(({ path }) => path), ...inputs.filter((path) => path === "-")];
}
