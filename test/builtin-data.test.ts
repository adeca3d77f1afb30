import { readFile } from "node:fs/promises";
import type { Edge, EventDocument } from "@erekit/ere-types";
import { fingerprint } from "@erekit/store";
import { beforeAll, describe, expect, it } from "vitest";
import { bundleTexts } from "../training/builtin/bundle-texts.ts";
import { readCorpora } from "../training/builtin/corpora/read-corpora.ts";
import { addWeakLabels } from "../training/builtin/corpora/weak-labels.ts";
import { createLeakFinder } from "../training/builtin/create-leak-finder.ts";
import { generateDocuments } from "../training/builtin/generator/generate-documents.ts";
import { inflect } from "../training/builtin/generator/inflect.ts";
import { parseMarkup } from "../training/builtin/markup/parse-markup.ts";
import type { Sets } from "../training/builtin/sets.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";

const show = (document?: EventDocument): string[] =>
  (document?.relations ?? []).map(({ source, label, target }) => `${source} ${label} ${target}`).sort();
const edges = (...written: string[]): Edge[] =>
  written
    .map((edge) => edge.split(" "))
    .map(([source = "", label = "", target = ""]) => ({ source, label, target }));

describe("markup", () => {
  const TEXT = "[a|1] [b|2] [c|3] [d|4|negated] [May|t1] [June|t2]";
  const parse = (links: string, text = TEXT) => parseMarkup(`# x\n${text}\n---\n${links}`);

  it("reads the example in its description", async () => {
    const page = await readFile(new URL("../training/builtin/MARKUP.md", import.meta.url), "utf8");
    const { documents, faults } = parseMarkup(/```text\n([^`]+)```/.exec(page)?.[1] ?? "");
    const [document] = documents;
    expect(faults).toEqual([]);
    expect(document?.mentions?.map(({ start, end }) => document.text.slice(start, end)).join()).toBe(
      "failed,Monday,cracked,leak,failure,shut off,prevent,fire",
    );
    expect(document?.clusters).toEqual([["e1", "e4"]]);
    expect(show(document)).toEqual(
      expect.arrayContaining(["e2 CAUSE e4", "e2 PRECONDITION e5", "t1 CONTAINS e4"]),
    );
  });

  it.each([
    ["1 CAUSE 2", ["e1 BEFORE e2", "e1 CAUSE e2"]],
    ["1 CAUSE 2\n1 OVERLAP 2", ["e1 CAUSE e2", "e1 OVERLAP e2"]],
    ["1 CAUSE 2\n1 SUBEVENT 2", ["e1 CAUSE e2", "e1 CONTAINS e2", "e1 SUBEVENT e2"]],
    ["1 CAUSE 4", ["e1 CAUSE e4"]],
    ["1, 2 BEFORE 3", ["e1 BEFORE e3", "e2 BEFORE e3"]],
  ])("completes %j", (links, expected) => {
    expect(show(parse(links).documents[0])).toEqual(expected);
  });

  it("orders events by their dates", () => {
    expect(show(parse("t1 CONTAINS 2\nt2 CONTAINS 1\nt1 BEFORE t2").documents[0])).toContain("e2 BEFORE e1");
  });

  it.each([
    ["1 BEFORE 9", TEXT, "no mark has the id 9"],
    ["1 AFTER 2", TEXT, "AFTER is none of"],
    ["1 BEFORE", TEXT, "is not"],
    ["t1 CAUSE 1", TEXT, "cannot relate the time"],
    ["1 BEFORE 4", TEXT, "is negated"],
    ["1 BEFORE 2 CAUSE 1", TEXT, "contradicts"],
    ["", "[a|1] [b|1]", "repeats an id"],
    ["", "[a|1|maybe]", "is not"],
    ["", "[fail|1]ed", "cuts a word"],
  ])("names the fault in %j over %j", (links, text, fault) => {
    expect(parse(links, text).faults).toEqual([expect.stringContaining(fault)]);
  });
});

describe("generator", () => {
  let documents: EventDocument[];
  beforeAll(() => {
    documents = generateDocuments({ seed: "test", words: 20_000 });
  });

  it.each([
    ["shut down", "shuts down,shut down,shut down,shutting down"],
    ["die", "dies,died,died,dying"],
    ["copy", "copies,copied,copied,copying"],
    ["admit", "admits,admitted,admitted,admitting"],
    ["flee", "flees,fled,fled,fleeing"],
  ])("inflects %s", (base, forms) => {
    expect(Object.values(inflect(base)).slice(1).join()).toBe(forms);
  });

  it("depends on its seed alone, and leaves out the texts that it is told to", () => {
    const first = generateDocuments({ seed: "test", words: 200 });
    expect(first).toEqual(documents.slice(0, first.length));
    const exclude = first.map(({ text }) => fingerprint(text));
    const others = generateDocuments({ seed: "test", words: 200, exclude });
    expect(others.filter(({ text }) => exclude.includes(fingerprint(text)))).toEqual([]);
  });

  it("leaves no pattern syntax in a text", () => {
    expect(documents.filter(({ text }) => /[<>{}$@~=]|%\w|undefined| [,.]|^[a-z]/.test(text))).toEqual([]);
  });

  it.each([
    [/(?<!not|until) after (?!which)/, "BEFORE", "backwards"],
    [/(?<!not) before (?!that)/, "BEFORE", "forwards"],
    [/(?<!not) because /, "CAUSE", "backwards"],
    [/, so /, "CAUSE", "forwards"],
  ])("links two events around %s by %s, %s", (connective, label, direction) => {
    const cases = documents.flatMap((document) => {
      const [a, b, third] = document.mentions ?? [];
      if (!a || !b || third || a.status || b.status || b.kind === "time") return [];
      const between = document.text.slice(a.end, b.start);
      if (between.includes(".") || !connective.test(between)) return [];
      const [source, target] = direction === "forwards" ? [a, b] : [b, a];
      return [
        { text: document.text, isRight: show(document).includes(`${source.id} ${label} ${target.id}`) },
      ];
    });
    expect(cases.length).toBeGreaterThan(10);
    expect(cases.filter(({ isRight }) => !isRight)).toEqual([]);
  });
});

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
  let sets: Sets;
  beforeAll(async () => {
    sets = await readCorpora(dataPath());
  }, 180_000);

  it("are split as published, with three sample documents left out", () => {
    const sizes = [sets.train, sets.dev, sets.test].map((files) =>
      Object.values(files).map(({ length }) => length),
    );
    expect(sizes).toEqual([[476, 7, 182, 233, 183], [40, 73, 25], [3]]);
  });

  it("teach what an event is through MAVEN-ERE alone", () => {
    const teaching = Object.entries(sets.train).filter(([, documents]) =>
      documents.some(({ annotated }) => annotated?.kinds?.includes("event") ?? true),
    );
    expect(teaching.map(([name]) => name)).toEqual(["maven-causal", "maven-sample"]);
  });

  it("have model-labelled answers in train and none in dev", () => {
    expect(sets.train["maven-causal"]?.flatMap(show).join()).toContain("SUBEVENT");
    expect(sets.dev["maven-causal"]?.flatMap(show).join()).not.toContain("SUBEVENT");
  });

  it("mark times without their prepositions", () => {
    const times = (sets.train["event-story-line"] ?? []).flatMap(({ text, mentions = [] }) =>
      mentions.filter(({ kind }) => kind === "time").map(({ start, end }) => text.slice(start, end)),
    );
    expect(times).toContain("Tuesday");
    expect(times).not.toContain("on Tuesday");
  });
});

describe("bundleTexts", () => {
  it("keeps every mention and link, and wraps a text that refers back around the others", () => {
    const { documents } = parseMarkup(
      [
        "# far\nA pipe [leaked|1]. The [leak|2] [closed|3] the mill.\n---\n1 SAME 2\n2 CAUSE 3",
        "# a\nAda [sang|1].\n---",
        "# b\nBen [ran|1], so he [slept|2].\n---\n1 CAUSE 2",
      ].join("\n\n"),
    );
    const [bundle, ...others] = bundleTexts(documents, "b");
    const words = new Map(bundle.mentions.map(({ id, start, end }) => [id, bundle.text.slice(start, end)]));
    const causes = bundle.relations.filter(({ label }) => label === "CAUSE");
    expect(others).toEqual([]);
    expect(bundle.text).toMatch(/^A pipe leaked\.\s+(Ada|Ben).*The leak closed the mill\.\s+$/s);
    expect(causes.map(({ source, target }) => `${words.get(source)} ${words.get(target)}`).sort()).toEqual([
      "leak closed",
      "leaked closed",
      "ran slept",
    ]);
    expect(bundle.annotated.pairs.temporal).toHaveLength(4);
  });
});
