import { EreError } from "@erekit/ere-types";
import { type BaseModel, type ClassifierSettings, loadTokenizer } from "@erekit/store";
import { createLayouter, type TextLayout } from "./layout.ts";

/** Lays texts out for an encoder, with its own tokenizer. */
export async function loadLayouter(
  base: BaseModel,
  { window, version }: Pick<ClassifierSettings, "window" | "version">,
): Promise<(text: string) => TextLayout> {
  const tokenizer = await loadTokenizer(base);
  const [first, last, ...others] = tokenizer.frame;
  if (first === undefined || last === undefined || others.length > 0) {
    throw new EreError(
      "usage",
      `${base.reference.name} does not put one token before a text and one after, as BERT does. Choose an encoder that does.`,
    );
  }
  return createLayouter({ tokenizer, frame: [first, last], window, readsBreaks: version > 1 });
}
