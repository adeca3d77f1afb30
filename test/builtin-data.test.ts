import type { Edge, EventDocument } from "@erekit/ere-types";
import { beforeAll, describe, expect, it } from "vitest";
import { readCorpora } from "../training/builtin/corpora/read-corpora.ts";
import { addWeakLabels } from "../training/builtin/corpora/weak-labels.ts";
import { createLeakFinder } from "../training/builtin/create-leak-finder.ts";
import { interleave } from "../training/builtin/field/interleave.ts";
import { readField, readOwnLabels, readRows } from "../training/builtin/field/read-field.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";

const show = (document?: EventDocument): string[] =>
  (document?.relations ?? []).map(({ source, label, target }) => `${source} ${label} ${target}`).sort();
const edges = (...written: string[]): Edge[] =>
  written
    .map((edge) => edge.split(" "))
    .map(([source = "", label = "", target = ""]) => ({ source, label, target }));

describe("model-labelled answers", () => {
  const gold: EventDocument = { version: 1, id: "x", text: "", relations: edges("a CAUSE c", "b CAUSE c") };

  it("make a cluster only of events that name each other and share their causal links", () => {
    const coreference = edges("a = b", "b = a", "d = e", "c = f", "f = c");
    expect(addWeakLabels(gold, { coreference, subevent: [] }).clusters).toEqual([["a", "b"]]);
  });

  it("lose a subevent that would cause its whole", () => {
    const subevent = edges("c SUBEVENT a", "c SUBEVENT d");
    expect(show(addWeakLabels(gold, { coreference: [], subevent }))).toEqual([...show(gold), "c SUBEVENT d"]);
  });
});

describe("leaks", () => {
  const sentence = "The old ferry left the harbour at dawn with forty sheep and one goat aboard.";
  const findLeak = createLeakFinder({
    dev: ["It rained.", sentence].map((text) => ({ version: 1, id: "x", text })),
  });

  it("are found whole, whatever the spacing, or by a nearly equal sentence", () => {
    expect(findLeak("it rained .")).toContain("same text");
    expect(findLeak(`Fog fell. ${sentence.replace("aboard", "on deck")}`)).toContain("1 sentence(s) of dev");
  });

  it("are not found in a short sentence or a shared phrase", () => {
    expect(findLeak("It rained. The old ferry left the harbour without us.")).toBeUndefined();
  });
});

describeWithData("corpora", () => {
  let sets: Awaited<ReturnType<typeof readCorpora>>;
  beforeAll(async () => {
    sets = await readCorpora(dataPath());
  }, 180_000);

  it("are split as published, with three sample documents left out", () => {
    const sizes = [sets.train, sets.dev, sets.test].map((files) =>
      Object.values(files).map(({ length }) => length),
    );
    expect(sizes).toEqual([[476, 7, 182], [40, 20], [3]]);
  });

  it("leave it to the field set to teach what an event is", () => {
    const teaching = Object.entries(sets.train).filter(([, documents]) =>
      documents.some(({ annotated }) => annotated?.kinds?.includes("event") ?? true),
    );
    expect(teaching.map(([name]) => name)).toEqual([]);
  });

  it("have model-labelled answers in train and none in dev", () => {
    expect(sets.train["maven-causal"]?.flatMap(show).join()).toContain("SUBEVENT");
    expect(sets.dev["maven-causal"]?.flatMap(show).join()).not.toContain("SUBEVENT");
  });
});

describeWithData("the field set", () => {
  it("is read with its published counts", async () => {
    const passages = await readField(dataPath(), "train");
    const causal = passages.flatMap(show).filter((link) => /CAUSE|PRECONDITION/.test(link));
    expect(
      [passages, passages.flatMap(({ mentions }) => mentions), causal].map(({ length }) => length),
    ).toEqual([718, 15_266, 9032]);
  });

  it("has every text that the project's labels name, and none of them is dev or test", async () => {
    const passages = Object.values(await readOwnLabels(dataPath())).flat();
    const scored = [
      ...(await readRows(dataPath("field/dev.jsonl"))),
      ...(await readRows(dataPath("field/test-texts.jsonl"))),
    ];
    const texts = new Set(passages.map(({ text }) => text));
    expect(passages.length).toBeGreaterThan(1500);
    expect(scored.filter(({ text }) => texts.has(text))).toEqual([]);
  });

  it("keeps every phrase and link when passages are joined around one another", async () => {
    const passages = await readField(dataPath(), "dev");
    const links = (documents: EventDocument[]) =>
      documents
        .flatMap(({ text, mentions, relations }) => {
          const phrases = new Map(
            mentions.map(({ id, phrase }) => [id, text.slice(phrase.start, phrase.end)]),
          );
          return relations.map(
            ({ source, label, target }) => `${phrases.get(source)} ${label} ${phrases.get(target)}`,
          );
        })
        .sort();
    const joined = interleave(passages, 1);
    expect(joined).toHaveLength(24);
    expect(links(joined)).toEqual(links(passages));
  });
});
