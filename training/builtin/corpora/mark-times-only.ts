import type { EventDocument } from "@erekit/ere-types";

/** The corpora's idea of an event is not the field set's: their events carry relations, but only their times teach the tagger. */
export function markTimesOnly(document: EventDocument): EventDocument {
  const kinds = document.mentions?.some(({ kind }) => kind === "time") ? (["time"] as const) : [];
  return {
    ...document,
    mentions: document.mentions?.map(({ status: _status, ...mention }) => mention),
    annotated: {
      tasks: ["temporal", "causal", "subevent", "coreference"],
      ...document.annotated,
      kinds,
      statuses: [],
    },
  };
}
