import { EreError, type EventDocument, type ReadContext, type Scheme } from "@erekit/ere-types";
import type { PlanOptions, Reading } from "./plan-reading.ts";

export interface UnreadableOptions {
  /** Takes each record that gives no document, and reading goes on. Default: the error is thrown. */
  readonly onUnreadable?: ((error: EreError) => void) | undefined;
}

export interface SchemeOptions {
  /** The scheme in which an annotation tool's files may be labelled, besides the default one. */
  readonly scheme?: Scheme | undefined;
}

export interface CountOptions {
  readonly onCount?: ReadContext["count"] | undefined;
}

/** The documents of one file. */
export async function* readOne(
  { file, reader, companions }: Reading,
  options: PlanOptions & UnreadableOptions & CountOptions & SchemeOptions,
): AsyncIterable<EventDocument> {
  const reject = (error: unknown): void => {
    if (!options.onUnreadable || !(error instanceof EreError)) throw error;
    options.onUnreadable(error);
  };
  try {
    yield* reader.read(file, {
      companions,
      columns: options,
      scheme: options.scheme,
      reject,
      count: (what, id) => options.onCount?.(what, id),
      warn: (message) => options.onWarning?.(message),
    });
  } catch (error) {
    reject(error);
  }
}
