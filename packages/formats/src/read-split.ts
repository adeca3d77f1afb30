import { EreError, type EventDocument } from "@erekit/ere-types";
import { findCorpus } from "./corpora.ts";
import type { Part, Share } from "./corpus.ts";
import type { PlanOptions, Reading } from "./plan-reading.ts";
import { pythonShuffle } from "./python-shuffle.ts";
import { readOne, type UnreadableOptions } from "./read-one.ts";
import { type Selection, selectPart } from "./select-part.ts";
import { stem } from "./text/files.ts";

/** The documents in a split. Each document's scheme says which corpus's split that is. */
export async function* readSplit(
  readings: readonly Reading[],
  options: Selection & PlanOptions & UnreadableOptions,
): AsyncIterable<EventDocument> {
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
        : "Give the whole corpus, or leave out `split`.";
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

async function* readPart(
  reading: Reading,
  partFor: (document: EventDocument, path: string) => Part,
  options: UnreadableOptions,
): AsyncIterable<EventDocument> {
  const { path } = reading.file;
  let index = -1;
  let places: ReadonlySet<number> | undefined;
  for await (const document of readOne(reading, options)) {
    index++;
    const part = partFor(document, path);
    if ("ids" in part) {
      if (part.ids.includes(document.id)) yield document;
    } else if (!part.files.includes(stem(path).toLowerCase())) {
      // A corpus's own file holds nothing else, so the rest of it need not be read.
      if (reading.reader.name === document.scheme) return;
    } else if (part.share) {
      places ??= placesOf(part.share, await count(readOne(reading, { onUnreadable: () => {} })));
      if (places.has(index)) yield document;
    } else yield document;
  }
}

function corpusOf(document: EventDocument, path: string) {
  const corpus = findCorpus(document.scheme);
  if (corpus) return corpus;
  throw new EreError(
    "usage",
    `${path}: document "${document.id}" belongs to no corpus with published splits. Leave out \`split\` and \`fold\`.`,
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
