import {
  byPosition,
  type EventDocument,
  type Linker,
  type Mention,
  type Span,
  type TaggedLinks,
  type Task,
} from "@erekit/ere-types";
import { linkDocument } from "./link-document.ts";

/** Roughly, which is enough to choose where a window is cut. */
const SENTENCE_END = /[.!?]\s+|[\n。！？]+/g;

/**
 * For a model that finds a text's events as it links them: those events, and their links.
 * An event that several windows tell of is one mention, which joins their graphs.
 */
export async function findAndLink(
  { id, text, date }: Pick<EventDocument, "id" | "text" | "date">,
  finder: Linker,
  tasks: readonly Task[],
): Promise<TaggedLinks> {
  const events = new Map<string, Mention>();
  let recent: Mention[] = [];

  const joiner: Linker = {
    fits: (passage) => finder.fits(passage),
    async link(passage, asked) {
      const { mentions = [], pairs, problems } = await finder.link(passage, asked);
      const earlier = recent.filter(({ end }) => end > passage.offset);
      const kept = new Set(mentions.flatMap((found) => earlier.filter((one) => overlap(one, found))));
      const ids = new Map<string, string>();
      recent = [...earlier];
      for (const found of mentions.toSorted(byPosition)) {
        const twin =
          recent.find((one) => overlap(one, found)) ??
          // Another window may have chosen another head in the same words.
          earlier.find((one) => !kept.has(one) && quotes(one, found) && quotes(found, one));
        const name = twin?.id ?? `e${events.size}`;
        const mention = { ...found, ...events.get(name), id: name };
        if (!twin) recent.push(mention);
        events.set(name, mention);
        ids.set(found.id, name);
      }
      const renamed = pairs.flatMap((pair) => {
        const [source, target] = [ids.get(pair.source), ids.get(pair.target)];
        return source && target && source !== target ? { ...pair, source, target } : [];
      });
      return { pairs: renamed, problems };
    },
  };

  const sentences = Array.from(text.matchAll(SENTENCE_END), ({ 0: end, index }) => index + end.length).map(
    (start) => ({ start, end: start }),
  );
  const links = await linkDocument({ version: 1, id, text, date, sentences }, joiner, tasks);
  return { ...links, mentions: [...events.values()].sort(byPosition) };
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
const quotes = ({ phrase }: Mention, other: Mention): boolean =>
  phrase !== undefined && overlap(phrase, other);
