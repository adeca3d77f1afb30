import type { EventDocument } from "@erekit/ere-types";
import { isPlainlyNotEnglish } from "./not-english.ts";

export const NOT_ENGLISH = {
  code: "not-english",
  message:
    "the text does not look like English, and the built-in model knows no other language, so its results are not to be trusted. Translate the text, or train a model on a multilingual --base",
};

/** The document, with a problem if it is to be read as English and is not. An earlier run's verdict is dropped. */
export async function noteLanguage(
  document: EventDocument,
  isReadAsEnglish: boolean,
): Promise<EventDocument> {
  const problems = document.problems?.filter(({ code }) => code !== NOT_ENGLISH.code);
  const isForeign = isReadAsEnglish && (await isPlainlyNotEnglish(document.text));
  return { ...document, problems: isForeign ? [...(problems ?? []), NOT_ENGLISH] : problems };
}
