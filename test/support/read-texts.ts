import type { EventDocument } from "@erekit/ere-types";
import { type ReadOptions, readFiles, textInput } from "@erekit/formats";

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The documents of some files that exist only in the test. */
export const readTexts = (texts: Record<string, string>, options?: ReadOptions): Promise<EventDocument[]> =>
  collect(readFiles([textInput(texts)], options));

export async function readOnly(texts: Record<string, string>, options?: ReadOptions): Promise<EventDocument> {
  const [document, ...rest] = await readTexts(texts, options);
  if (!document || rest.length > 0) throw new Error("Expected exactly one document.");
  return document;
}

export const edgesOf = ({ relations = [] }: EventDocument): string[] =>
  relations.map(({ source, label, target }) => `${source} ${label} ${target}`);

export const codesOf = ({ problems = [] }: EventDocument): string[] => problems.map(({ code }) => code);
