import type { EventDocument } from "@erekit/ere-types";
import { createKeySet } from "./key-set.js";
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
  const readings = await planReading(inputs, options, options.onUnreadable !== undefined);
  const isWhole = options.split === undefined && options.fold === undefined;
  const seen = createKeySet();
  let repeats = 0;
  let example: string | undefined;
  for await (const document of isWhole ? readAll(readings, options) : readSplit(readings, options)) {
    // Two corpora may label one text, so only an id within a scheme has to be unique.
    if (!seen.add(`${document.scheme}\n${document.id}`)) {
      repeats++;
      example ??= document.id;
    }
    yield document;
  }
  if (repeats > 0) {
    options.onWarning?.(
      `Documents with the id of an earlier one: ${repeats}, such as "${example}". All were read.`,
    );
  }
}

async function* readAll(readings: readonly Reading[], options: ReadOptions): AsyncIterable<EventDocument> {
  for (const reading of readings) yield* readOne(reading, options);
}
