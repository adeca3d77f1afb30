import type { Mention, Model, Relation } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";

/**
 * A model that knows nothing of structure. It takes the given words for events wherever they stand, is sure that
 * they happened in the order of telling, and dates each with the time after it.
 */
export const carelessModel = (triggers = /\b\w+ed\b/g): Model => ({
  scheme: mavenEreScheme,
  tagger: async (text) => ({
    sentences: [],
    mentions: Array.from(text.matchAll(triggers), ({ index, 0: word }, count): Mention => {
      const span = { start: index, end: index + word.length };
      return { id: `e${count}`, kind: "event", ...span, text: word, phrase: span };
    }),
  }),
  linker: {
    fits: () => true,
    async link({ mentions }) {
      const events = mentions.filter(({ kind }) => kind === "event");
      const pairs = events.slice(1).map(
        ({ id }, index): Relation => ({
          source: events[index]?.id ?? "",
          label: "BEFORE",
          target: id,
          confidence: 0.99,
        }),
      );
      const details = events.map(({ id, end }) => {
        const next = mentions.find(({ kind, start }) => kind === "time" && start > end);
        return { mention: id, times: next ? [{ time: next.id, dayOnly: false, confidence: 0.99 }] : [] };
      });
      return { pairs, details, problems: [] };
    },
  },
});
