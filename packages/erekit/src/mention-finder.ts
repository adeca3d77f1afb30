import { checkLimits, type EventDocument, type Tagger } from "@erekit/ere-types";
import { DEFAULT_MODEL, findModel } from "./find-model.js";
import { type Engine, loadEngine } from "./load-engine.js";
import { planExtraction } from "./plan-extraction.js";

export interface MentionFinder {
  /** The document itself if it has mentions, and otherwise with those that are found. */
  complete(document: EventDocument): Promise<EventDocument>;
  close(): Promise<void>;
}

/** A model with no tagger of its own borrows `builtin`'s, which is loaded only if a document needs it. */
export function createMentionFinder(own?: Tagger): MentionFinder {
  let builtin: Promise<Engine> | undefined;
  const borrowed: Tagger = async (text) => {
    builtin ??= findModel(DEFAULT_MODEL).then(async (model) =>
      loadEngine(model, await planExtraction({ model })),
    );
    return ((await builtin).tagger as Tagger)(text);
  };
  return {
    async complete(document) {
      if (document.mentions) return document;
      const { mentions, sentences } = await (own ?? borrowed)(document.text);
      checkLimits(
        { characters: document.text.length, mentions: mentions.length },
        `Document "${document.id}"`,
      );
      return { ...document, sentences: document.sentences ?? sentences, mentions };
    },
    close: async () => (await builtin)?.close(),
  };
}
