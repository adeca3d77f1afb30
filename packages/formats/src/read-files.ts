import type { EventDocument } from "@erekit/ere-types";
import { createKeySet } from "./key-set.ts";
import { type Input, type PlanOptions, planReading, type Reading } from "./plan-reading.ts";
import { readOne, type SchemeOptions, type UnreadableOptions } from "./read-one.ts";
import { readSplit } from "./read-split.ts";
import type { Selection } from "./select-part.ts";

export interface ReadOptions extends PlanOptions, Selection, UnreadableOptions {}

/** The documents of some files, one at a time, in the order given. */
export async function* readFiles(
  inputs: readonly Input[],
  options: ReadOptions & SchemeOptions = {},
): AsyncIterable<EventDocument> {
  const readings = await planReading(inputs, options, options.onUnreadable !== undefined);
  const isWhole = options.split === undefined && options.fold === undefined;
  const seen = createKeySet();
  const counts = new Map<string, { count: number; example: string }>();
  function onCount(what: string, id: string): void {
    const { count, example } = counts.get(what) ?? { count: 0, example: id };
    counts.set(what, { count: count + 1, example });
  }
  const counting = { ...options, onCount };
  for await (const document of isWhole ? readAll(readings, counting) : readSplit(readings, counting)) {
    // Two corpora may label one text, so only an id within a scheme has to be unique.
    if (!seen.add(`${document.scheme}\n${document.id}`)) onCount(REPEATED, document.id);
    yield document;
  }
  for (const [what, { count, example }] of counts)
    options.onWarning?.(
      `${what}: ${count}, such as "${example}".${what === REPEATED ? " All were read." : ""}`,
    );
}

const REPEATED = "Documents with the id of an earlier one";

async function* readAll(readings: readonly Reading[], options: ReadOptions): AsyncIterable<EventDocument> {
  for (const reading of readings) yield* readOne(reading, options);
}
