import { byPosition, type EventDocument, type Mention } from "@erekit/ere-types";

// "at least 30 days" and "about a year" keep their first word.
const PREPOSITION = /^(?:on|in|at(?! least| most)|for|of|from|since|until|during|by)\s+(?=\S)/i;

/**
 * For a corpus whose idea of an event is not MAVEN-ERE's: its events still carry relations and
 * polarity, but only its times teach the tagger.
 */
export function markTimesOnly(document: EventDocument): EventDocument {
  const hasPolarity = !document.problems?.some(({ code }) => code === "implausible-polarity");
  return {
    ...document,
    mentions: document.mentions?.map(dropPreposition).sort(byPosition),
    annotated: {
      tasks: [],
      ...document.annotated,
      kinds: ["time"],
      statuses: hasPolarity ? ["negated"] : [],
    },
  };
}

/** EventStoryLine marks "on Tuesday" where the other corpora mark "Tuesday". */
function dropPreposition(mention: Mention): Mention {
  if (mention.kind !== "time" || mention.parts) return mention;
  const cut = PREPOSITION.exec(mention.text)?.[0].length ?? 0;
  return { ...mention, start: mention.start + cut, text: mention.text.slice(cut) };
}
