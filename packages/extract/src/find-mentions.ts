import {
  byPosition,
  checkLimits,
  EreError,
  type EventDocument,
  type Links,
  type Mention,
  type Model,
  type TaggedLinks,
} from "@erekit/ere-types";
import { dateByBlocks } from "./blocks/date-by-blocks.ts";
import { screenEvents } from "./blocks/screen-events.ts";
import { overlapping } from "./blocks/spans.ts";
import { addTimes } from "./dates/add-times.ts";
import { resolveTimes } from "./dates/resolve-times.ts";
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

/** The document with the mentions that a model found, as far as its blocks allow them, and the rules' times. */
export function withMentions(
  document: EventDocument,
  { mentions: tagged, sentences }: Pick<TaggedLinks, "mentions" | "sentences">,
): EventDocument {
  const timed = document.mentions ? amongTimes(tagged, document.mentions) : addTimes(document.text, tagged);
  const mentions = screenEvents(document.text, timed);
  checkLimits({ characters: document.text.length, mentions: mentions.length }, `Document "${document.id}"`);
  return {
    ...document,
    sentences: document.sentences ?? sentences,
    mentions: yieldToStamps({ ...document, mentions }),
  };
}

/** A `when` that comes with a document is kept, so a model's must go here where a stamp outranks it. */
function yieldToStamps(document: EventDocument & { readonly mentions: Mention[] }): Mention[] {
  const { text, mentions } = document;
  if (!mentions.some(({ when }) => when)) return mentions;
  const events = mentions.filter(({ kind }) => kind === "event");
  const datings = dateByBlocks(text, events, resolveTimes(document), new Map());
  return mentions.map((mention) => {
    const { when: _, ...undated } = mention;
    return datings.get(mention.id)?.stamp ? undated : mention;
  });
}

/** Links made along with a model's mentions, for those that `withMentions` kept or put in their place. */
export function relink(
  { mentions: tagged, pairs, details, problems }: TaggedLinks,
  { mentions = [] }: EventDocument,
): Links {
  const events = new Set(mentions.flatMap(({ id, kind }) => (kind === "event" ? id : [])));
  const times = mentions.filter(({ kind }) => kind === "time");
  const ids = new Map(
    tagged.map((old) => [
      old.id,
      old.kind === "time" ? overlapping(times, old)[0]?.id : events.has(old.id) ? old.id : undefined,
    ]),
  );
  return {
    pairs: pairs.flatMap((pair) => {
      const [source, target] = [ids.get(pair.source), ids.get(pair.target)];
      return source && target && source !== target ? [{ ...pair, source, target }] : [];
    }),
    details: details
      ?.filter(({ mention }) => events.has(mention))
      .map((one) => ({
        ...one,
        times: (one.times ?? []).map((choice) => ({ ...choice, time: ids.get(choice.time) ?? "" })),
      })),
    problems,
  };
}
