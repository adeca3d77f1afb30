import type { EventDocument } from "@erekit/ere-types";
import { type Input, type PlanOptions, planReading, type Reading } from "./plan-reading.js";
import { readOne, type UnreadableOptions } from "./read-one.js";
import { readSplit } from "./read-split.js";
import type { Selection } from "./select-part.js";

export interface ReadOptions extends PlanOptions, Selection, UnreadableOptions {}

/** The documents of some files, one at a time, in the order given. */
export async function* readFiles(
  inputs: readonly Input[],
  options: ReadOptions = {},
): AsyncIterable<EventDocument> {
  const readings = await planReading(inputs, options);
  const isWhole = options.split === undefined && options.fold === undefined;
  const seen = new Set<string>();
  const repeated: string[] = [];
  for await (const document of isWhole ? readAll(readings, options) : readSplit(readings, options)) {
    // Two corpora may label one text, so only an id within a scheme has to be unique.
    const key = JSON.stringify([document.scheme, document.id]);
    if (seen.has(key)) repeated.push(document.id);
    seen.add(key);
    yield document;
  }
  if (repeated.length > 0) {
    options.onWarning?.(
      `Documents with the id of an earlier one: ${repeated.length}, such as "${repeated[0]}". All were read.`,
    );
  }
}

async function* readAll(
  readings: readonly Reading[],
  options: UnreadableOptions,
): AsyncIterable<EventDocument> {
  for (const reading of readings) yield* readOne(reading, options);
}
