import { EreError, type EventDocument } from "@erekit/ere-types";
import { findCorpus } from "./corpora.js";
import type { Part, Share } from "./corpus.js";
import { type Input, type PlanOptions, planReading, type Reading } from "./plan-reading.js";
import { pythonShuffle } from "./python-shuffle.js";
import { type Selection, selectPart } from "./select-part.js";
import { stem } from "./text/files.js";

export interface ReadOptions extends PlanOptions, Selection {
  /** Takes each record that gives no document, and reading goes on. Default: the error is thrown. */
  readonly onUnreadable?: ((error: EreError) => void) | undefined;
}

/** The documents of some files, one at a time, in the order given. */
export async function* readFiles(
  inputs: readonly Input[],
  options: ReadOptions = {},
): AsyncIterable<EventDocument> {
  const readings = await planReading(inputs, options);
  if (options.split === undefined && options.fold === undefined) {
    for (const reading of readings) yield* read(reading, options);
    return;
  }

  const parts = new Map<string | undefined, Part>();
  const partFor = (document: EventDocument, path: string): Part => {
    const part = parts.get(document.scheme) ?? selectPart(corpusOf(document, path), options);
    parts.set(document.scheme, part);
    return part;
  };
  const found = new Set<string>();
  for (const reading of readings) {
    for await (const document of readPart(reading, partFor, options)) {
      found.add(document.id);
      yield document;
    }
  }

  if (found.size === 0) {
    const names = [...parts.values()].flatMap((part) => ("files" in part ? part.files : []));
    const fix =
      names.length > 0
        ? `That split is the file named ${names.map((name) => `${name}.jsonl`).join(" or ")}.`
        : "Give the whole corpus, or leave out --split.";
    throw new EreError("input", `No document of the input is in the split "${options.split}". ${fix}`);
  }
  for (const [name, part] of parts) {
    const missing = "ids" in part ? part.ids.filter((id) => !found.has(id)) : [];
    if (missing.length > 0)
      options.onWarning?.(
        `The input lacks ${missing.length} of the documents in this split of ${name}, such as ${missing[0]}.`,
      );
  }
}

async function* read(
  { file, reader, companions }: Reading,
  options: ReadOptions,
): AsyncIterable<EventDocument> {
  const reject = (error: unknown): void => {
    if (!options.onUnreadable || !(error instanceof EreError)) throw error;
    options.onUnreadable(error);
  };
  try {
    yield* reader.read(file, { companions, reject });
  } catch (error) {
    reject(error);
  }
}

async function* readPart(
  reading: Reading,
  partFor: (document: EventDocument, path: string) => Part,
  options: ReadOptions,
): AsyncIterable<EventDocument> {
  const { path } = reading.file;
  let index = -1;
  let places: ReadonlySet<number> | undefined;
  for await (const document of read(reading, options)) {
    index++;
    const part = partFor(document, path);
    if ("ids" in part) {
      if (part.ids.includes(document.id)) yield document;
    } else if (!part.files.includes(stem(path).toLowerCase())) {
      return;
    } else if (part.share) {
      places ??= placesOf(part.share, await count(read(reading, { onUnreadable: () => {} })));
      if (places.has(index)) yield document;
    } else yield document;
  }
}

function corpusOf(document: EventDocument, path: string) {
  const corpus = findCorpus(document.scheme);
  if (corpus) return corpus;
  throw new EreError(
    "usage",
    `${path}: document "${document.id}" belongs to no corpus with published splits. Leave out --split and --fold.`,
  );
}

async function count(items: AsyncIterable<unknown>): Promise<number> {
  let total = 0;
  for await (const _ of items) total++;
  return total;
}

function placesOf({ seed, from, to }: Share, total: number): Set<number> {
  return new Set(pythonShuffle(total, seed).slice(Math.floor(from * total), Math.floor(to * total)));
}
