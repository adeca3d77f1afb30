import {
  byPosition,
  checkLimits,
  EreError,
  type EventDocument,
  hasDirectLinks,
  type Mention,
  type Model,
  type TaggedLinks,
} from "@erekit/ere-types";
import { addTimes } from "./dates/add-times.ts";
import { noteLanguage } from "./english/note-language.ts";

const NONE_GIVEN = {
  code: "no-mentions-given",
  message:
    'it came with an empty list of mentions, so no events were looked for. Leave out "mentions" to have them found',
};

/** The document itself if it brings its events, and otherwise with those that the model's tagger finds. */
export async function findMentions(
  given: EventDocument,
  { tagger, englishOnly }: Pick<Model, "tagger" | "englishOnly">,
): Promise<EventDocument> {
  const isTagged = !given.mentions || (tagger !== undefined && hasOnlyTimes(given));
  const document = await noteLanguage(
    given,
    englishOnly === "model" || (englishOnly === "tagger" && isTagged),
  );
  if (!isTagged) return noteEmptyList(document);
  if (!tagger)
    throw new EreError(
      "usage",
      `Document "${given.id}" has no mentions, and the model has no tagger. Give it either.`,
    );
  return withMentions(document, await tagger(document.text));
}

/** As a time tagger leaves a text: nobody has looked for its events. */
const hasOnlyTimes = ({ mentions = [], annotated }: EventDocument): boolean =>
  mentions.length > 0 &&
  mentions.every(({ kind }) => kind === "time") &&
  !annotated?.kinds?.includes("event");

function noteEmptyList(document: EventDocument): EventDocument {
  const { mentions = [], text, problems = [] } = document;
  if (mentions.length > 0 || !text.trim() || problems.some(({ code }) => code === NONE_GIVEN.code))
    return document;
  return { ...document, problems: [...problems, NONE_GIVEN] };
}

/** The given times stand, with their ids and values, in place of those that were found. */
function amongTimes(found: readonly Mention[], times: readonly Mention[]): Mention[] {
  const taken = new Set(times.map(({ id }) => id));
  const freeId = (id: string): string => (taken.has(id) ? freeId(`${id}b`) : id);
  const events = found
    .filter(({ kind }) => kind === "event")
    .map((event) => ({ ...event, id: freeId(event.id) }));
  return [...events, ...times].sort(byPosition);
}

/** The document with the mentions that a model found. A model that gives phrases leaves the times to us. */
export function withMentions(
  document: EventDocument,
  { mentions: tagged, sentences }: Pick<TaggedLinks, "mentions" | "sentences">,
): EventDocument {
  const timed = (): readonly Mention[] => (hasDirectLinks(tagged) ? addTimes(document.text, tagged) : tagged);
  const mentions = document.mentions ? amongTimes(tagged, document.mentions) : timed();
  checkLimits({ characters: document.text.length, mentions: mentions.length }, `Document "${document.id}"`);
  return { ...document, sentences: document.sentences ?? sentences, mentions };
}
