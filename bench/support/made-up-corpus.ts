import type { EventDocument, Mention, Relation, Span } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import { range } from "../harness/index.ts";

/** The words of a sentence, and the characters from one word to the next. */
export const [WORDS, WIDTH] = [24, 6];
const WORDS_A_MENTION = 8;
const VOCABULARY =
  "storm broke after which crews began their night while roads built there would flood again".split(" ");
const MENTIONS = 36;

/** With every layer. Each mention is related to most of the next `reach`, which gives 36 about 550 relations. */
export function madeUpDocument(seed: number, size = MENTIONS, reach = size): EventDocument {
  const random = createRandom(["formats", seed]);
  const draw = <T>(count: number, from: ArrayLike<T>) =>
    range(count).map(() => from[Math.floor(random() * from.length)]);
  const sentenceCount = Math.ceil((size * WORDS_A_MENTION) / WORDS);
  const text = draw(sentenceCount * WORDS, VOCABULARY).join(" ");
  const words = (first: number, count: number): Span => ({
    start: first * WIDTH,
    end: (first + count) * WIDTH - 1,
  });
  const mentions = range(size).map((index): Mention => {
    const span = words(index * WORDS_A_MENTION, 1);
    return {
      id: draw(32, "0123456789abcdef").join(""),
      kind: index % 9 === 8 ? "time" : "event",
      ...span,
      text: text.slice(span.start, span.end),
    };
  });
  const relations = mentions.flatMap((a, index) =>
    mentions.slice(Math.max(3, index + 1), index + 1 + reach).flatMap((b): Relation[] => {
      const chances = { BEFORE: 0.85, PRECONDITION: a.kind === "event" && b.kind === "event" ? 0.04 : 0 };
      return Object.entries(chances).flatMap(([label, chance]) =>
        random() < chance ? [{ source: a.id, label, target: b.id }] : [],
      );
    }),
  );
  const [first = "", second = "", third = ""] = mentions.map(({ id }) => id);
  const rationale = { text: "The storm had several stages.", verified: false };
  return {
    version: 1,
    id: `document-${seed}`,
    text,
    scheme: "maven-ere",
    sentences: range(sentenceCount).map((index) => words(index * WORDS, WORDS)),
    mentions,
    relations: [...relations, { source: first, label: "SUBEVENT", target: third, rationale }],
    clusters: [[first, second]],
  };
}

/** Three ways for an input to grow. The relations of each grow as `scale` does. */
export const SHAPES = {
  "Many documents": (scale: number) => range(scale).map((seed) => madeUpDocument(seed)),
  "A long document": (scale: number) => [madeUpDocument(0, MENTIONS * scale, 18)],
  "A dense graph": (scale: number) => [madeUpDocument(0, Math.round(MENTIONS * Math.sqrt(scale)))],
} satisfies Record<string, (scale: number) => EventDocument[]>;
