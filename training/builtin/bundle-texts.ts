import type { EventDocument, Mention, Pair } from "@erekit/ere-types";
import { createRandom, shuffle } from "@erekit/partition";

const MOST_TEXTS = 30;
const MOST_CHARACTERS = 3500;
/** Such a sentence leans on the one just before it, and cannot be moved away from it. */
const LEANS_BACK =
  /^(As an? |Then|So\b|Thus|This|That|It\b|Later|Next|Conseq|Therefore|After that|Afterwards|Subseq|Hence)/;

/** A stretch of a document's text. */
interface Piece {
  readonly document: EventDocument;
  readonly start: number;
  readonly end: number;
}

/**
 * Joins short texts into long documents. Otherwise the network learns that connectives matter only in short ones.
 * Where a text refers back to one of its events, it is cut there and wrapped around others, to teach far links.
 */
export function bundleTexts(documents: readonly EventDocument[], name: string): EventDocument[] {
  const random = createRandom(name);
  const shuffled = shuffle(documents, name);
  const cuttable = shuffled.filter((document) => findCut(document) !== undefined);
  const waiting = shuffled.filter((document) => findCut(document) === undefined);
  const whole = (document: EventDocument): Piece => ({ document, start: 0, end: document.text.length });

  const bundles: Piece[][] = [];
  while (waiting.length + cuttable.length > 0) {
    const wrapper = cuttable.pop();
    const pieces: Piece[] = [];
    const wanted = 2 + random() ** 1.5 * MOST_TEXTS;
    let characters = 0;
    while (waiting.length > 0 && pieces.length < wanted && characters < MOST_CHARACTERS) {
      const next = waiting.pop() as EventDocument;
      characters += next.text.length;
      pieces.push(whole(next));
    }
    if (wrapper) {
      const cut = findCut(wrapper) as number;
      pieces.unshift({ document: wrapper, start: 0, end: cut });
      pieces.push({ document: wrapper, start: cut, end: wrapper.text.length });
    }
    bundles.push(pieces);
  }
  return bundles.map((pieces, index) => joinPieces(pieces, `${name}-${index}`));
}

/** The start of the first sentence that names an event of an earlier one. */
function findCut({ text, mentions = [], clusters = [] }: EventDocument): number | undefined {
  const starts = new Map(mentions.map(({ id, start }) => [id, start]));
  const sentences = Array.from(text.matchAll(/(?<=[.!?] )[A-Z]/g), ({ index }) => index);
  return sentences.find((cut, at) => {
    const isBridge = (cluster: readonly string[]): boolean => {
      const places = cluster.map((id) => starts.get(id) ?? 0);
      return (
        places.some((place) => place < cut) &&
        places.some((place) => place >= cut && place < (sentences[at + 1] ?? Infinity))
      );
    };
    return !LEANS_BACK.test(text.slice(cut)) && clusters.some(isBridge);
  });
}

function joinPieces(pieces: readonly Piece[], id: string): EventDocument {
  const sources = [...new Set(pieces.map(({ document }) => document))];
  const idIn = (document: EventDocument) => (own: string) => `${sources.indexOf(document)}.${own}`;

  let text = "";
  const mentions: Mention[] = [];
  for (const { document, start, end } of pieces) {
    const shift = text.length - start;
    for (const mention of document.mentions?.filter((one) => one.start >= start && one.start < end) ?? []) {
      mentions.push({
        ...mention,
        id: idIn(document)(mention.id),
        start: mention.start + shift,
        end: mention.end + shift,
      });
    }
    text += `${document.text.slice(start, end)}\n\n`;
  }

  // Two texts have no causal link, but nobody can say that their events have no order.
  const withinTexts = sources.flatMap((document) => {
    const ids = document.mentions?.map((mention) => idIn(document)(mention.id)) ?? [];
    return ids.flatMap((a, at) => ids.slice(at + 1).map((b): Pair => [a, b]));
  });
  const unknown = sources.flatMap((document) =>
    (document.annotated?.unknownPairs?.temporal ?? []).map(
      ([a, b]): Pair => [idIn(document)(a), idIn(document)(b)],
    ),
  );
  const { scheme, annotated = { tasks: [] } } = sources[0] as EventDocument;
  return {
    version: 1,
    id,
    text,
    scheme,
    mentions,
    relations: sources.flatMap((document) =>
      (document.relations ?? []).map(({ source, label, target }) => ({
        source: idIn(document)(source),
        label,
        target: idIn(document)(target),
      })),
    ),
    clusters: sources.flatMap((document) => (document.clusters ?? []).map((ids) => ids.map(idIn(document)))),
    annotated: { ...annotated, pairs: { temporal: withinTexts }, unknownPairs: { temporal: unknown } },
  };
}
