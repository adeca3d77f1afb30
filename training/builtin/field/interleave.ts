import { type EventDocument, inBatches } from "@erekit/ere-types";
import { shuffle } from "@erekit/partition";
import { joinPassages, whole } from "./join-passages.ts";

const PASSAGES_JOINED = 3;

/**
 * Joins a share of the passages in threes of one genre, with the first cut in half around the other two. The network
 * then learns to link across its windows, and that what is merely far away is unrelated.
 */
export function interleave(passages: readonly EventDocument[], share: number): EventDocument[] {
  // A document has one date.
  const undated = shuffle(
    passages.filter(({ date }) => !date),
    "interleave",
  );
  const chosen = new Set(undated.slice(0, share * passages.length));
  const joined = Map.groupBy(chosen, ({ meta }) => meta?.genre)
    .values()
    .flatMap((ofGenre) => inBatches(ofGenre, PASSAGES_JOINED))
    .map((batch) => {
      const [passage, ...others] = batch as [EventDocument, ...EventDocument[]];
      const { length } = passage.text;
      const middle = middleOf(passage);
      const pieces = [
        { passage, start: 0, end: middle },
        ...others.map(whole),
        { passage, start: middle, end: length },
      ];
      return joinPassages(
        batch.map(({ id }) => id).join("+"),
        pieces.filter(({ start, end }) => start < end),
      );
    });
  return [...passages.filter((passage) => !chosen.has(passage)), ...joined];
}

/** The start of the sentence that is nearest the middle, and inside no phrase. */
function middleOf({ text, mentions = [] }: EventDocument): number {
  const starts = Array.from(text.matchAll(/(?<=[a-z]{3}[.!?]\s+|\n\n)[A-Z]/g), ({ index }) => index).filter(
    (at) => !mentions.some(({ phrase }) => phrase && phrase.start < at && at < phrase.end),
  );
  return (
    starts.sort((a, b) => Math.abs(2 * a - text.length) - Math.abs(2 * b - text.length))[0] ?? text.length
  );
}
