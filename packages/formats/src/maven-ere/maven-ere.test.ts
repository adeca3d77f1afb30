import type { EventDocument, Mention } from "@erekit/ere-types";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { codesOf, collect, edgesOf, readLeniently, readOnly } from "../../../../test/support/read-texts.ts";
import { mavenEre } from "./maven-ere.ts";
import { mavenEreSubmission } from "./submission.ts";

const trigger = (id: string, sent_id: number, at: number) => ({ id, sent_id, offset: [at, at + 1] });
const [fell, rose, pronoun] = [trigger("fell", 0, 1), trigger("rose", 1, 2), trigger("it", 1, 0)];
const base = {
  id: "d",
  title: "Flood",
  sentences: ["Rain Fell today.", "It, rose."],
  tokens: [
    ["unk", "fell", "today", "."],
    ["It", ",", "rose", "."],
  ],
  TIMEX: [trigger("T", 0, 2)],
};
const events = [
  { id: "E2", mention: [rose] },
  { id: "E1", mention: [pronoun, fell] },
];
const labelled = {
  ...base,
  events,
  temporal_relations: { CONTAINS: [["T", "E2"]] },
  causal_relations: { CAUSE: [["E1", "E2"]] },
  subevent_relations: [],
};
const read = (record: object) => readOnly({ "a.jsonl": JSON.stringify(record) });

async function write(document: EventDocument, writer = mavenEreSubmission) {
  const losses: Record<string, number> = {};
  const lose = (what: string, count: number) => count && Object.assign(losses, { [what]: count });
  const chunks = await collect(writer.write([document], { lose }));
  return { bytes: Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))), losses };
}

async function roundTrip(document: EventDocument) {
  const { bytes, losses } = await write(document, mavenEre);
  return { back: await readOnly({ "a.jsonl": bytes.toString() }), losses };
}

describe("reading MAVEN-ERE", () => {
  it("takes the words from the sentences, and expands relations to mentions", async () => {
    const document = await read(labelled);
    expect(document.mentions?.map(({ text }) => text)).toEqual(["Fell", "today", "It", "rose"]);
    expect(edgesOf(document)).toEqual(["T CONTAINS rose", "it CAUSE rose", "fell CAUSE rose"]);
    expect(document.clusters).toEqual([["it", "fell"]]);
    expect(document.annotated?.tasks).toEqual(["temporal", "causal", "subevent", "coreference"]);
  });

  it("gives the same text and mentions without labels", async () => {
    const { relations: _relations, clusters: _clusters, annotated, ...same } = await read(labelled);
    expect(await read({ ...base, event_mentions: [pronoun, rose, fell] })).toEqual({
      ...same,
      annotated: { ...annotated, tasks: [] },
    });
  });

  it("does not take absent layers or unresolved pairs for negatives", async () => {
    const single = [events[0], { id: "E1", mention: [fell] }];
    const document = await read({
      ...base,
      events: single,
      causal_relations: {},
      unresolved_causal_pairs: [["E1", "E2"]],
    });
    expect(document.annotated).toMatchObject({
      tasks: ["causal"],
      unknownPairs: { causal: [["fell", "rose"]] },
    });
    expect(document.clusters).toBeUndefined();
  });

  it('is recognised when indented with the word "text" in it, and when its first line is very long', async () => {
    const worded = {
      ...labelled,
      sentences: [...base.sentences, "text"],
      tokens: [...base.tokens, ["text"]],
    };
    const long = JSON.stringify({ ...labelled, note: "a".repeat(2_100_000) });
    for (const content of [JSON.stringify(worded, null, 1), long]) {
      const { documents } = await readLeniently("a.json", content, {}, 65_536);
      expect(documents.map(({ scheme }) => scheme)).toEqual(["maven-ere"]);
    }
  });

  it("is not seen in other records that have tokens", async () => {
    const documents = [
      await read({ Text: "It fell.", tokens: ["It", "fell", "."] }),
      await readOnly({ "a.jsonl": '{"body":"It fell.","tokens":3}' }, { textColumn: "body" }),
    ];
    expect(documents.map(({ text }) => text)).toEqual(["It fell.", "It fell."]);
  });

  it("counts what it cannot place", async () => {
    const document = await read({
      ...base,
      events: [
        { id: "E1", mention: [{ ...fell, trigger_word: "rain" }] },
        { id: "E2", mention: [trigger("x", 9, 0)] },
      ],
      causal_relations: {
        ENABLE: [["E1", "E2"]],
        cause: [
          ["E1", "E1"],
          ["E1", "E9"],
        ],
      },
    });
    expect(codesOf(document)).toEqual([
      "trigger-mismatch",
      "misplaced-mention",
      "unknown-label",
      "self-relation",
      "dangling-relation",
    ]);
  });
});

describe("writing MAVEN-ERE", () => {
  it("loses nothing of a document that came from it", async () => {
    const document = await read(labelled);
    const { back, losses } = await roundTrip(document);
    expect(losses).toEqual({});
    expect({ ...back, relations: edgesOf(back).sort() }).toEqual({
      ...document,
      relations: edgesOf(document).sort(),
      clusters: [["fell", "it"]],
    });
  });

  it("counts what the format cannot hold", async () => {
    const relations = [
      { source: "it", label: "CAUSE", target: "rose", confidence: 0.5 },
      { source: "it", label: "BEFORE", target: "fell" },
    ];
    const { losses } = await roundTrip({ ...(await read(labelled)), date: "2020-01-01", relations });
    expect(Object.keys(losses)).toEqual([
      expect.stringMatching(/mentions of one event/),
      expect.stringMatching(/will read as related/),
      "document dates",
      "confidences",
    ]);
    expect(Object.values(losses)).toEqual([1, 1, 1, 1]);
  });

  it("keeps every word and mention of any text, wherever mentions start and end", async () => {
    const pieces = fc.array(fc.constantFrom("a", "Bé", "🌧", " ", ". ", "\r\n", "\n\n", '"', "``", "unk"), {
      maxLength: 30,
    });
    const ranges = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 5 })), { maxLength: 6 });
    const squash = (text: string) => text.replace(/\s/g, "");
    const words = (mentions: readonly Mention[] = []) =>
      Object.fromEntries(mentions.map(({ id, text }) => [id, squash(text)]));
    await fc.assert(
      fc.asyncProperty(pieces, ranges, async (parts, spans) => {
        const text = parts.join("");
        const offset = (count: number) => parts.slice(0, count).join("").length;
        const mentions = spans
          .map(([first, length], index): Mention => {
            const [start, end] = [offset(first), offset(first + length)];
            return { id: `m${index}`, kind: "event", start, end, text: text.slice(start, end) };
          })
          .filter((mention) => mention.text.trim());
        const { back } = await roundTrip({ version: 1, id: "d", text, mentions });
        expect([squash(back.text), words(back.mentions), back.problems]).toEqual([
          squash(text),
          words(mentions),
          undefined,
        ]);
      }),
    );
  });
});

describe("the submission", () => {
  it("is a zip of one line a document, with every label's key", async () => {
    const document = await read(labelled);
    const timed = { source: "T", label: "CAUSE", target: "rose" };
    const { bytes, losses } = await write({ ...document, relations: [...(document.relations ?? []), timed] });
    const files = Object.entries(unzipSync(bytes)).map(([name, data]) => [name, JSON.parse(strFromU8(data))]);
    const none = { SIMULTANEOUS: [], "ENDS-ON": [], "BEGINS-ON": [], OVERLAP: [], BEFORE: [] };
    expect(Object.fromEntries(files)).toEqual({
      "test_prediction.jsonl": {
        id: "d",
        coreference: [["it", "fell"]],
        temporal_relations: { ...none, CONTAINS: [["T", "rose"]] },
        causal_relations: {
          CAUSE: [
            ["it", "rose"],
            ["fell", "rose"],
          ],
          PRECONDITION: [],
        },
        subevent_relations: [],
      },
    });
    expect(losses).toEqual({ "causal and subevent relations with a time expression": 1 });
  });

  it("sends only the surer of two labels on a pair, since the scorer would take the other", async () => {
    const claim = (label: string, confidence: number) => ({
      source: "it",
      label,
      target: "rose",
      confidence,
    });
    const relations = [claim("CAUSE", 0.9), claim("PRECONDITION", 0.6), claim("BEFORE", 0.5)];
    const { bytes, losses } = await write({ ...(await read(labelled)), relations });
    expect(JSON.parse(strFromU8(unzipSync(bytes)["test_prediction.jsonl"]))).toMatchObject({
      causal_relations: { CAUSE: [["it", "rose"]], PRECONDITION: [] },
      temporal_relations: { BEFORE: [["it", "rose"]] },
    });
    expect(losses["second labels of one task on a pair"]).toBe(1);
  });

  it("refuses a document that nothing was predicted for", async () => {
    await expect(write(await read({ ...base, event_mentions: [fell] }))).rejects.toThrow(/no predictions/);
  });
});
