import { headsOf } from "@erekit/classifier";
import type { EventDocument } from "@erekit/ere-types";
import { mavenEreScheme as scheme, toScheme } from "@erekit/formats";
import { expect, test } from "vitest";
import { marked } from "../../../../test/support/documents.ts";
import { closeOrder } from "./close-order.ts";
import { createTargetTables } from "./pair-targets.ts";

/** By task, the classes that the pair of the first mention and another may have. */
function taught(original: EventDocument, other: number, training = []) {
  const label = (one) => ({ original: one, document: toScheme(one, scheme) });
  const [labelled] =
    training.length > 0 ? closeOrder([label(original)], training.map(label)) : [label(original)];
  const tables = createTargetTables(scheme, scheme.tasks);
  const sets = tables.targetsFor(labelled).setsOf(original.mentions[0], original.mentions[other]);
  const entries = headsOf(scheme).flatMap(({ task, classes }, at) => {
    const name = (number: number) =>
      number === 0 ? "none" : `${classes[number - 1].reversed ? "←" : ""}${classes[number - 1].label}`;
    return sets?.[at] ? [[task.name, tables.tasks()[at].sets[sets[at]].map(name).sort().join(" ")]] : [];
  });
  return Object.fromEntries(entries);
}

const TEXT = "[a] [b] [c] [d]";

test("a causal link says what it implies about time, and a task that was not labelled says nothing else", () => {
  const document = marked("d", TEXT, "b CAUSE a", {
    annotated: { tasks: ["causal"], unknownPairs: { causal: [["d", "a"]] } },
  });
  expect(taught(document, 1)).toEqual({
    causal: "←CAUSE",
    temporal: "BEGINS-ON SIMULTANEOUS ←BEFORE ←CONTAINS ←ENDS-ON ←OVERLAP",
  });
  expect(taught(document, 2)).toEqual({ causal: "none" });
  expect(taught(document, 3)).toEqual({});
});

test("MATRES's BEFORE is any label that starts earlier, and only its listed pairs count", () => {
  const annotated = {
    tasks: ["temporal"],
    pairs: {
      temporal: [
        ["a", "b"],
        ["a", "c"],
      ],
    },
  };
  const document = marked("d", TEXT, "a BEFORE b", { scheme: "matres", annotated });
  expect([1, 2, 3].map((other) => taught(document, other))).toEqual([
    { temporal: "BEFORE CONTAINS ENDS-ON OVERLAP" },
    { temporal: "none" },
    {},
  ]);
});

test("a corpus that judges only some pairs teaches to leave the others, unless another shows which", () => {
  const pairs = [
    ["a", "b"],
    ["b", "c"],
  ];
  const partial = marked("d", TEXT, "a BEFORE b, b BEFORE c", {
    annotated: { tasks: ["temporal"], pairs: { temporal: pairs } },
  });
  const whole = marked("w", TEXT, "a BEFORE b", { annotated: { tasks: ["temporal"] } });
  const phrased = { ...partial, mentions: partial.mentions.map((one) => ({ ...one, phrase: one })) };
  const lessons = (...others) => [1, 2, 3].map((other) => taught(partial, other, [partial, ...others]));
  expect(lessons()).toEqual([{ temporal: "BEFORE" }, { temporal: "none" }, {}]);
  for (const other of [whole, phrased]) expect(lessons(other)).toEqual([{ temporal: "BEFORE" }, {}, {}]);
});

test("clusters teach coreference", () => {
  const document = marked("d", TEXT, "", { clusters: [["c", "a"]], annotated: { tasks: ["coreference"] } });
  expect([1, 2].map((other) => taught(document, other))).toEqual([
    { coreference: "none" },
    { coreference: "COREFERENCE" },
  ]);
});

test.each([
  ["rare, and weigh more", 500, 30],
  ["common enough", 100, 1],
])("related pairs that are %s", (_, pairs, weight) => {
  const document = marked("d", TEXT, "a CAUSE b", { annotated: { tasks: ["causal"] } });
  const [a, b, c] = document.mentions;
  const tables = createTargetTables(scheme, scheme.tasks);
  const { setsOf } = tables.targetsFor({ original: document, document });
  for (let pair = 0; pair < pairs; pair++) setsOf(a, pair === 0 ? b : c);
  expect(tables.tasks().map(({ relatedWeight }) => relatedWeight)).toEqual([1, weight, 1, 1]);
});

test("with phrases, a link holds for every mention of its events, and order follows the chain", () => {
  const plain = marked("d", `${TEXT} [e]`, "a CAUSE b, b BEFORE c", {
    clusters: [["b", "d"]],
    annotated: { tasks: ["temporal", "causal"], pairs: { temporal: [["b", "c"]] } },
  });
  const document = { ...plain, mentions: plain.mentions.map((one) => ({ ...one, phrase: one })) };
  expect([1, 2, 3, 4].map((other) => taught(document, other))).toEqual([
    { causal: "CAUSE", temporal: "BEFORE" },
    { causal: "none", temporal: "BEFORE" },
    { causal: "CAUSE", temporal: "BEFORE" },
    { causal: "none" },
  ]);
});
