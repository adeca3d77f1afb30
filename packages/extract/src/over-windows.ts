import {
  ContextOverflow,
  EreError,
  type EventDocument,
  type Linker,
  type Passage,
  type Span,
} from "@erekit/ere-types";
import { windows } from "./windows.ts";

/** In characters. If the model cannot take this much, the fault is not in the text. */
const SMALLEST_WINDOW = 200;
const SHRINK = 0.6;

/**
 * The result of some work on each window. `fits` may be a guess, so a window that proves too long
 * is read in shorter ones, as are those after it.
 */
export function overWindows<T>(
  document: EventDocument,
  linker: Pick<Linker, "fits">,
  work: (passage: Passage) => Promise<T>,
): AsyncIterable<T> {
  let longest = Infinity;
  const fits = (trial: Passage): boolean => trial.text.length <= longest && linker.fits(trial);

  async function* over(stretch?: Span): AsyncIterable<T> {
    for (const passage of windows(document, fits, stretch)) {
      const { offset: start, text } = passage;
      try {
        yield await work(passage);
      } catch (error) {
        if (!(error instanceof ContextOverflow)) throw error;
        if (text.length <= SMALLEST_WINDOW) {
          const message = `A question about only ${text.length} characters outgrows the model's context (${error.message}). Give it a longer one.`;
          throw new EreError("input", message);
        }
        longest = Math.floor(text.length * SHRINK);
        yield* over({ start, end: start + text.length });
      }
    }
  }
  return over();
}
