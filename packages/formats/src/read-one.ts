import { EreError, type EventDocument } from "@erekit/ere-types";
import type { PlanOptions, Reading } from "./plan-reading.js";

export interface UnreadableOptions {
  /** Takes each record that gives no document, and reading goes on. Default: the error is thrown. */
  readonly onUnreadable?: ((error: EreError) => void) | undefined;
}

/** The documents of one file. */
export async function* readOne(
  { file, reader, companions }: Reading,
  options: PlanOptions & UnreadableOptions,
): AsyncIterable<EventDocument> {
  const reject = (error: unknown): void => {
    if (!options.onUnreadable || !(error instanceof EreError)) throw error;
    options.onUnreadable(error);
  };
  try {
    yield* reader.read(file, {
      companions,
      columns: options,
      reject,
      warn: (message) => options.onWarning?.(message),
    });
  } catch (error) {
    reject(error);
  }
}
