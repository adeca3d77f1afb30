import {
  type EventDetails,
  hasDirectLinks,
  type Linker,
  type LinkOptions,
  type Links,
  type Passage,
  type Relation,
  type Tagger,
  type Task,
} from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import { averageLinks } from "./average-links.ts";
import { readDetails } from "./details.ts";
import { type Placed, placeMentions } from "./features.ts";
import { answersFor, groupMentions, lonePairs } from "./groups.ts";
import type { TextLayout } from "./layout.ts";
import type { Networks, Reading } from "./networks.ts";
import { headsOf, likeliest } from "./pair-classes.ts";
import { trackScoredWindows } from "./scored-windows.ts";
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
/** A less likely coreference link counts as 0 in a mean. */
const LEAST_AVERAGED = 0.01;
/** In mentions. Nearly every pair has some order, so a long document keeps only those of neighbours. */
const LONG_DOCUMENT = 150;
const ORDERED_NEIGHBOURS = { alone: 12, grouped: 24 };

export function createClassifier(
  layOut: (text: string) => TextLayout,
  networks: Networks,
  settings: ClassifierSettings,
  options: ClassifierOptions = {},
): Classifier {
  const heads = headsOf(settings.scheme);
  const documentsAtOnce = DOCUMENTS_A_THREAD * (options.threads ?? 1);
  const isGrouped = settings.version > 1;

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
    const asked = heads.filter(({ task }) => tasks.some(({ name }) => name === task.name));
    const reachingFar = asked.filter(({ task }) => !task.kinds.includes("time"));
    const reading = await read(text);
    if (reading.layout.words.length === 0) return { pairs: [], problems: [] };
    const placed = placeMentions(reading.layout, mentions);
    const isDirect = hasDirectLinks(mentions);
    const known = isDirect ? settings.details : [];
    const found: Relation[] = [];
    const same: Relation[] = [];
    const scored = trackScoredWindows(mentions);
    const reach =
      placed.length > LONG_DOCUMENT ? ORDERED_NEIGHBOURS[isGrouped ? "grouped" : "alone"] : Infinity;
    const details: EventDetails[] = [];
    const comparedWith = new Map<string, ReadonlySet<string>>();
    const idAt = (at: number): string => (placed[at] as Placed).mention.id;
    for (const group of isGrouped ? groupMentions(placed) : lonePairs(placed)) {
      signal?.throwIfAborted();
      const scores = await networks.score(reading, placed, group, settings.corpusHeads && !isDirect);
      const columns = scores.logits.length / group.pairs.length;
      group.pairs.forEach(([earlier, later], index) => {
        if (!answersFor(group, earlier, later)) return;
        scored.add(earlier, later);
        const pair = [(placed[earlier] as Placed).mention, (placed[later] as Placed).mention] as const;
        // An event's tie to a time follows from its `when`.
        if (known.includes("when") && pair.some(({ kind }) => kind === "time")) return;
        for (const head of later - earlier > reach ? reachingFar : asked) {
          const relation = likeliest(head, scores.logits, index * columns, pair, isGrouped);
          const isAveraged = isGrouped && head.task.clusters;
          const floor = isAveraged ? LEAST_AVERAGED : (floors[head.task.name] ?? 0);
          if (relation && relation.confidence >= floor) (isAveraged ? same : found).push(relation);
        }
      });
      const members = new Set(group.members.map(idAt));
      for (let at = group.from; isGrouped && at < group.to; at++) comparedWith.set(idAt(at), members);
      if (known.length > 0) details.push(...readDetails(placed, group, scores.details, known));
    }
    const wasScored = (a: string, b: string): boolean =>
      Boolean(comparedWith.get(a)?.has(b) || comparedWith.get(b)?.has(a));
    const windows = asked.flatMap((head) => {
      const own = scored.windows(reachingFar.includes(head) ? Infinity : reach);
      return own ? [[head.task.name, own] as const] : [];
    });
    return {
      pairs: [...found, ...averageLinks(same, wasScored)],
      ...(details.length > 0 && { details }),
      ...(windows.length > 0 && { windows: Object.fromEntries(windows) }),
      problems: [],
    };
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
