import { checkLimits, type EventDocument, hasDirectLinks, type Tagger } from "@erekit/ere-types";
import { addTimes } from "@erekit/extract";
import { DEFAULT_MODEL, type FoundModel } from "../engines/find-model.ts";
import { type Engine, loadEngine } from "../engines/load-engine.ts";
import { type ExtractOptions, planExtraction } from "../plan/plan-extraction.ts";
import { isBuiltOnBuiltin, noteLanguage } from "./note-language.ts";

export interface MentionFinder {
  /** The document itself if it has mentions, and otherwise with those that are found. */
  complete(document: EventDocument): Promise<EventDocument>;
  close(): Promise<void>;
}

/**
 * A model with no tagger of its own borrows `builtin`'s, which is loaded only if a document needs it.
 * `model` is the one that `own` belongs to, and says whether only English is understood. Default: `builtin`.
 */
export function createMentionFinder(
  own?: Tagger,
  model?: FoundModel,
  { cache, reporter }: Pick<ExtractOptions, "cache" | "reporter"> = {},
): MentionFinder {
  let isEnglish: Promise<boolean> | boolean | undefined;
  let builtin: Promise<Engine> | undefined;
  const borrowed: Tagger = async (text) => {
    builtin ??= planExtraction({ model: DEFAULT_MODEL, cache, reporter }).then(loadEngine);
    return ((await builtin).tagger as Tagger)(text);
  };
  return {
    async complete(given) {
      isEnglish ??= model ? isBuiltOnBuiltin(model) : own !== undefined;
      const document = await noteLanguage(given, (await isEnglish) || !(own || given.mentions));
      if (document.mentions) return document;
      const { mentions: tagged, sentences } = await (own ?? borrowed)(document.text);
      const mentions = hasDirectLinks(tagged) ? addTimes(document.text, tagged) : tagged;
      checkLimits(
        { characters: document.text.length, mentions: mentions.length },
        `Document "${document.id}"`,
      );
      return { ...document, sentences: document.sentences ?? sentences, mentions };
    },
    close: async () => (await builtin)?.close(),
  };
}
