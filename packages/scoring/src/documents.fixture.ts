import type { EventDocument, Mention, Relation } from "@erekit/ere-types";

/** Events a, b, c in the first sentence; d, e and the time t in the second. */
const TEXT = "a b c. d e t.";

export function mention(word: string, id = word): Mention {
  const start = TEXT.indexOf(word);
  return { id, kind: word === "t" ? "time" : "event", start, end: start + word.length, text: word };
}

/** Reads "a CAUSE b, b CAUSE c 0.7". */
export const relations = (written: string): Relation[] =>
  written
    .split(", ")
    .filter(Boolean)
    .map((one) => {
      const [source = "", label = "", target = "", confidence] = one.split(" ");
      return { source, label, target, ...(confidence && { confidence: Number(confidence) }) };
    });

export const document = (written: string, fields: Partial<EventDocument> = {}): EventDocument => ({
  version: 1,
  id: "one",
  text: TEXT,
  sentences: [
    { start: 0, end: 6 },
    { start: 7, end: 13 },
  ],
  mentions: [..."abcdet"].map((word) => mention(word)),
  relations: relations(written),
  ...fields,
});

/** A document that annotates, or attempted, one task. */
export const only =
  (task: string) =>
  (written: string, fields: Partial<EventDocument> = {}): EventDocument =>
    document(written, { annotated: { tasks: [task] }, ...fields });
