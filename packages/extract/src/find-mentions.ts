import {
  checkLimits,
  EreError,
  type EventDocument,
  hasDirectLinks,
  type Model,
  type TaggedLinks,
} from "@erekit/ere-types";
import { addTimes } from "./dates/add-times.ts";
import { noteLanguage } from "./english/note-language.ts";

/** The document itself if it has mentions, and otherwise with those that the model's tagger finds. */
export async function findMentions(
  given: EventDocument,
  { tagger, englishOnly }: Pick<Model, "tagger" | "englishOnly">,
): Promise<EventDocument> {
  const document = await noteLanguage(
    given,
    englishOnly === "model" || (englishOnly === "tagger" && !given.mentions),
  );
  if (document.mentions) return document;
  if (!tagger)
    throw new EreError(
      "usage",
      `Document "${given.id}" has no mentions, and the model has no tagger. Give it either.`,
    );
  return withMentions(document, await tagger(document.text));
}

/** The document with the mentions that a model found. A model that gives phrases leaves the times to us. */
export function withMentions(
  document: EventDocument,
  { mentions: tagged, sentences }: Pick<TaggedLinks, "mentions" | "sentences">,
): EventDocument {
  const mentions = hasDirectLinks(tagged) ? addTimes(document.text, tagged) : tagged;
  checkLimits({ characters: document.text.length, mentions: mentions.length }, `Document "${document.id}"`);
  return { ...document, sentences: document.sentences ?? sentences, mentions };
}
