import type { EventDocument, Mention } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";
import * as fc from "fast-check";

const WORDS = [
  "storm",
  "fell",
  "café",
  "😀",
  "👩‍🚒x",
  "洪水",
  "=1+1",
  '"a"',
  "<b>&amp;",
  "\\n",
  "\\",
  "#",
  "{",
  "T1;2",
  "e\u0301",
];
const GAPS = [" ", " ", "\r\n", "\n", "\r", "\t", " \r\n\r\n ", "\u2028", "\f", ", ", ""];
const LABELS = mavenEreScheme.rules.labels;

const place = fc.nat(11);
const mention = fc.record({
  first: place,
  more: fc.nat(2),
  isBroken: fc.boolean(),
  hasPhrase: fc.boolean(),
  shape: fc.constantFrom(
    {},
    {},
    { status: "negated" },
    { status: "hypothetical" },
    { when: "2024-03-05T14:05+02:00", key: true },
    { kind: "time", value: "2024-03-05" },
  ),
});
const relation = fc.record(
  {
    source: place,
    target: place,
    label: fc.constantFrom(...LABELS, "BEFORE", "BEFORE", "CAUSE", "CAUSE"),
    confidence: fc.nat(100).map((share) => share / 100),
    rationale: fc.record(
      { text: fc.constantFrom(...WORDS), verified: fc.boolean() },
      { noNullPrototype: true },
    ),
  },
  { requiredKeys: ["source", "target", "label"] },
);

/** Emoji, every line end, spans that overlap, break or cross lines, and relations that may contradict each other. */
export const anyDocument: fc.Arbitrary<EventDocument> = fc
  .record({
    id: fc.oneof(fc.constantFrom(...WORDS, "../up", "CON", "a/b", "README"), fc.string({ minLength: 1 })),
    tokens: fc.array(fc.tuple(fc.constantFrom(...GAPS), fc.constantFrom(...WORDS)), {
      minLength: 1,
      maxLength: 12,
    }),
    mentions: fc.array(mention, { maxLength: 7, size: "max" }),
    relations: fc.array(relation, { maxLength: 14, size: "max" }),
    events: fc.array(fc.nat(5), { minLength: 7, maxLength: 7 }),
    note: fc.constantFrom(...WORDS),
  })
  .map((drawn) => {
    let text = "";
    const words = drawn.tokens.map(([gap, word]) => {
      text += gap + word;
      return { start: text.length - word.length, end: text.length };
    });
    const mentions = drawn.mentions.map(({ first, more, isBroken, hasPhrase, shape }, at) => {
      const parts = words.slice(first % words.length).slice(0, more + 1);
      const [start, end] = [parts[0].start, parts.at(-1).end];
      const gaps = isBroken && parts.length === 3 ? { parts: [parts[0], parts[2]] } : {};
      return {
        id: `T${7 - at}`,
        kind: "event",
        start,
        end,
        text: text.slice(start, end),
        ...gaps,
        ...(hasPhrase && !("kind" in shape) && { phrase: { start: words[0].start, end } }),
        ...shape,
      } as Mention;
    });
    const idAt = (at: number) => mentions[at % mentions.length]?.id;
    const relations = drawn.relations
      .map((one) => ({ ...one, source: idAt(one.source), target: idAt(one.target) }))
      .filter(({ source, target }) => source !== target);
    const clusters = [0, 1, 2]
      .map((event) =>
        mentions.filter(({ kind }, at) => kind === "event" && drawn.events[at] === event).map(({ id }) => id),
      )
      .filter(({ length }) => length > 0);
    return {
      version: 1,
      id: drawn.id,
      text,
      date: "2024-03-06",
      mentions,
      relations: [
        ...new Map(relations.map((one) => [`${one.source} ${one.label} ${one.target}`, one])).values(),
      ],
      clusters,
      meta: { note: drawn.note },
    };
  });
