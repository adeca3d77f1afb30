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

/** Reads one file that arrives in chunks of a size, and goes on past its bad records. */
export async function readLeniently(path: string, text: string, options: ReadOptions = {}, size = 65_536) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const [errors, warnings]: [string[], string[]] = [[], []];
  const documents = await collect(
    readFiles([{ file: { path, chunks, nearby: async () => [] } }], {
      ...options,
      onUnreadable: ({ message }) => errors.push(message),
      onWarning: (message) => warnings.push(message),
    }),
  );
  return { documents, errors, warnings };
}
