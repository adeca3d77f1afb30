import type { Linker, LinkOptions, Links, Passage, Tagger, Task } from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import type { TextLayout } from "./layout.ts";
import { linkMentions } from "./link-mentions.ts";
import type { Networks, Reading } from "./networks.ts";
import { readTags } from "./tags.ts";

export interface Classifier extends Linker {
  /** Absent if it was trained on no document that marks every event. */
  readonly tagger: Tagger | undefined;
  /** How many documents it takes to keep every core busy. */
  readonly documentsAtOnce: number;
  close(): Promise<void>;
}

export interface ClassifierOptions {
  /** For a call of `link` that gives none. Default: every pair is returned. */
  readonly floors?: LinkOptions["floors"];
  /** How many runs of the encoder can go on at once. Default: 1. */
  readonly threads?: number | undefined;
}

const DOCUMENTS_A_THREAD = 3;
const CHARACTERS_HELD = 400_000;

export function createClassifier(
  layOut: (text: string) => TextLayout,
  networks: Networks,
  settings: ClassifierSettings,
  options: ClassifierOptions = {},
): Classifier {
  const documentsAtOnce = DOCUMENTS_A_THREAD * (options.threads ?? 1);

  // Tagging a text and then linking it share one run of the encoder.
  const recent = new Map<string, Promise<Reading>>();
  function read(text: string): Promise<Reading> {
    const reading = recent.get(text) ?? networks.read(layOut(text));
    let held = text.length;
    for (const [at, earlier] of [...recent.keys()].reverse().entries()) {
      held += earlier.length;
      if (at >= documentsAtOnce || held > CHARACTERS_HELD) recent.delete(earlier);
    }
    recent.set(text, reading);
    return reading;
  }

  const tagger: Tagger = async (text) => {
    const reading = await read(text);
    const { layout } = reading;
    const sentences = layout.sentences.map((first, index) => ({
      start: layout.words[first]?.start ?? 0,
      end: layout.words[(layout.sentences[index + 1] ?? layout.words.length) - 1]?.end ?? 0,
    }));
    return { mentions: readTags(reading, settings.tagger, settings.details.includes("phrase")), sentences };
  };

  async function link(
    { text, mentions }: Passage,
    tasks: readonly Task[],
    { floors = options.floors ?? {}, signal }: LinkOptions = {},
  ): Promise<Links> {
    return linkMentions({ networks, settings }, await read(text), mentions, tasks, { floors, signal });
  }

  return {
    // It reads any text through windows of its own, so that its pairs can reach across them.
    fits: () => true,
    link,
    tagger: settings.tagger.kinds.includes("event") ? tagger : undefined,
    documentsAtOnce,
    close: networks.close,
  };
}
