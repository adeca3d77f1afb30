import { type EventDocument, type Scheme, selectTasks, type Task } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { expect, test } from "vitest";
import { document, only, relations } from "./documents.fixture.ts";
import { countRelations, type YardstickOptions } from "./index.ts";

/** "tp/predicted/gold" */
function count(name: string, written: string, gold: EventDocument, options: YardstickOptions = {}): string {
  const scheme = options.scheme ?? (findCorpus(gold.scheme ?? "maven-ere")?.scheme as Scheme);
  const counts = countRelations(relations(written), gold, selectTasks(scheme, [name])[0] as Task, options);
  return `${counts.tp}/${counts.predicted}/${counts.gold}`;
}

test("label and direction must both be right; repeats and other tasks do not count", () => {
  const gold = document("a CAUSE b, b CAUSE c, c CAUSE d, a BEFORE b");
  const predicted = "a CAUSE b, a CAUSE b, c CAUSE b, c PRECONDITION d, a CAUSE e, a BEFORE b";
  expect(count("causal", predicted, gold)).toBe("1/4/3");
  expect(count("causal", predicted, gold, { undirected: true })).toBe("2/4/3");
});

test("times take part in the temporal task only", () => {
  expect(count("temporal", "t CONTAINS a", document("t CONTAINS a"))).toBe("1/1/1");
  expect(count("causal", "t CAUSE a, a CAUSE a", document("a CAUSE b"))).toBe("0/0/1");
});

test.each([
  ["official", "b SIMULTANEOUS a", "0/1/1"],
  ["official", "a SIMULTANEOUS b, b SIMULTANEOUS a", "1/2/1"],
  ["paper", "b SIMULTANEOUS a", "1/1/2"],
  ["paper", "a SIMULTANEOUS b, b SIMULTANEOUS a", "2/2/2"],
  ["standard", "b SIMULTANEOUS a", "1/1/1"],
  ["standard", "a SIMULTANEOUS b, b SIMULTANEOUS a", "1/1/1"],
])("a symmetric label under %s: %s", (protocol, predicted, expected) => {
  expect(count("temporal", predicted, document("a SIMULTANEOUS b"), { protocol })).toBe(expected);
});

test("the most confident claim on a pair stands, and the protocol breaks ties", () => {
  const gold = document("a CAUSE b");
  expect(count("causal", "a CAUSE b 0.9, a PRECONDITION b 0.6", gold)).toBe("1/1/1");
  expect(count("causal", "a CAUSE b, a PRECONDITION b", gold)).toBe("0/1/1");
  expect(count("causal", "a CAUSE b, b CAUSE a", gold, { protocol: "standard" })).toBe("1/1/1");
  expect(count("causal", "a CAUSE b 0.2, b CAUSE a 0.3", gold, { protocol: "standard" })).toBe("0/1/1");
});

test("MATRES: a claim on a vague pair is wrong, and one on an unjudged pair is nothing", () => {
  const pairs = { temporal: [["a", "b"] as const, ["b", "c"] as const] };
  const gold = document("a BEFORE b", { scheme: "matres", annotated: { tasks: ["temporal"], pairs } });
  expect(count("temporal", "a BEFORE b, c BEFORE b, a BEFORE d", gold)).toBe("1/2/1");
  expect(count("temporal", "a BEFORE b, c VAGUE b", gold)).toBe("1/1/1");
});

test("a pair whose label is unknown is left out, from either end", () => {
  const annotated = { tasks: ["causal"], unknownPairs: { causal: [["c", "d"] as const] } };
  expect(count("causal", "a CAUSE b, d CAUSE c", document("a CAUSE b", { annotated }))).toBe("1/1/1");
});

test("the causality corpora ignore direction, and Causal-TimeBank pairs across sentences", () => {
  const timeBank = document("a CAUSES b, a CAUSES d", { scheme: "causal-timebank" });
  expect(count("causal", "b CAUSES a, c CAUSES e", timeBank)).toBe("1/1/1");
  expect(count("causal", "b CAUSES a, c CAUSES e", timeBank, { protocol: "directed" })).toBe("0/2/2");
  expect(count("causal", "d CAUSES a", document("a LINKED d", { scheme: "event-story-line" }))).toBe("1/1/1");
});

test("an inverse label is the same relation", () => {
  const labels = ["EARLIER", "LATER"];
  const scheme: Scheme = {
    name: "own",
    tasks: [
      {
        name: "order",
        description: "",
        kinds: ["event"],
        labels: labels.map((name) => ({ name, description: "" })),
      },
    ],
    rules: { labels, inverses: [["LATER", "EARLIER"]] },
  };
  expect(count("order", "b LATER a, b LATER c", document("a EARLIER b, b EARLIER c"), { scheme })).toBe(
    "1/2/2",
  );
});

test("coreference is counted as links, from either end", () => {
  const gold = document("", { clusters: [["a", "b", "c"]] });
  expect(count("coreference", "a COREFERENCE b, b COREFERENCE a, d COREFERENCE a", gold)).toBe("1/2/3");
});

test("a task that gold does not annotate counts nothing", () => {
  expect(count("temporal", "a BEFORE b", only("causal")("a CAUSE b"))).toBe("0/0/0");
});

test("an unknown mention or protocol is refused by name", () => {
  expect(() => count("causal", "a CAUSE z", document(""))).toThrow('names "z"');
  expect(() => count("causal", "", document(""), { protocol: "mine" })).toThrow(
    /no protocol "mine".*official/,
  );
});
