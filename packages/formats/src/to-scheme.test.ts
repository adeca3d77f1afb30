import { type EventDocument, judgedPairs, type Scheme, selectTasks, type Task } from "@erekit/ere-types";
import { expect, it } from "vitest";
import { edgesOf } from "../../../test/support/read-texts.ts";
import {
  causalTimeBankScheme,
  eventStoryLineScheme,
  matresScheme,
  mavenEreScheme,
  toScheme,
} from "./index.ts";

function documentOf(
  scheme: string | undefined,
  edges: string[],
  more: Partial<EventDocument> = {},
): EventDocument {
  const mentions = [..."abcdt"].map((id, start) => ({
    id,
    kind: id === "t" ? ("time" as const) : ("event" as const),
    start,
    end: start + 1,
    text: id,
  }));
  const relations = edges.map((edge) => {
    const [source = "", label = "", target = "", confidence] = edge.split(" ");
    return { source, label, target, ...(confidence && { confidence: Number(confidence) }) };
  });
  return { version: 1, id: "d", text: "abcdt", scheme, mentions, relations, ...more };
}

const judged = (document: EventDocument, task: string) =>
  judgedPairs(document, selectTasks(mavenEreScheme, [task])[0] as Task);

it("leaves a document in its own scheme alone", () => {
  const document = documentOf("matres", ["a BEFORE b"]);
  expect(toScheme(document, matresScheme)).toBe(document);
});

it("makes neither a label nor a negative of a label with several meanings", () => {
  const annotated = {
    tasks: ["temporal"],
    pairs: {
      temporal: [
        ["a", "b"],
        ["a", "c"],
      ] as const,
    },
  };
  const document = toScheme(documentOf("matres", ["a BEFORE b"], { annotated }), mavenEreScheme);
  expect(document.relations).toEqual([]);
  expect([..."bcd"].map((other) => judged(document, "temporal")("a", other))).toEqual([false, true, false]);
  expect(document.annotated?.tasks).toEqual(["temporal"]);
});

it("takes no causal negatives from a corpus that marks only stated causes", () => {
  const document = toScheme(documentOf("causal-timebank", ["a CAUSES b", "t INCLUDES a"]), mavenEreScheme);
  expect(edgesOf(document)).toEqual(["t CONTAINS a"]);
  expect([..."bc"].map((other) => judged(document, "causal")("a", other))).toEqual([false, false]);
});

it("maps predictions to start points for MATRES", () => {
  const edges = ["a CONTAINS b", "c ENDS-ON a", "b BEGINS-ON d", "t CONTAINS a", "a CAUSE d"];
  expect(edgesOf(toScheme(documentOf("maven-ere", edges), matresScheme))).toEqual([
    "a BEFORE b",
    "c BEFORE a",
    "b EQUAL d",
  ]);
});

it("keeps the surer of two claims that become one", () => {
  const document = toScheme(
    documentOf(undefined, ["a CAUSE b 0.4", "a PRECONDITION b 0.9"]),
    eventStoryLineScheme,
  );
  expect(document.relations).toEqual([{ source: "a", label: "CAUSES", target: "b", confidence: 0.9 }]);
});

it("maps between two corpora where the label stays definite", () => {
  const document = toScheme(
    documentOf("event-story-line", ["a CAUSES b", "c LINKED d"]),
    causalTimeBankScheme,
  );
  expect(edgesOf(document)).toEqual(["a CAUSES b"]);
  expect(document.annotated?.unknownPairs).toEqual({ causal: [["c", "d"]] });
});

it("refuses an unknown label, and a scheme with no mapping unless nothing is labelled", () => {
  const own: Scheme = { ...matresScheme, name: "mine" };
  expect(() => toScheme(documentOf(undefined, ["a cause b"]), mavenEreScheme)).toThrow(
    /"cause".*letter case/,
  );
  expect(() => toScheme(documentOf("matres", []), own)).toThrow(/no mapping to "mine"/);
  expect(toScheme(documentOf("matres", [], { relations: undefined }), own).scheme).toBe("mine");
});
