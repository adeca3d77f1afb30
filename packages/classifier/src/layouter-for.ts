import { type Detokenizer, EreError, type Tokenizer } from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import { createLayouter, type TextLayout } from "./layout.ts";

/** Lays texts out for the encoder of this name, with its own tokenizer. */
export function layouterFor(
  name: string,
  tokenizer: Tokenizer & Detokenizer,
  { window, version }: Pick<ClassifierSettings, "window" | "version">,
): (text: string) => TextLayout {
  const [first, last, ...others] = tokenizer.frame;
  if (first === undefined || last === undefined || others.length > 0) {
    throw new EreError(
      "usage",
      `${name} does not put one token before a text and one after, as BERT does. Choose an encoder that does.`,
    );
  }
  return createLayouter({ tokenizer, frame: [first, last], window, readsBreaks: version > 1 });
}
