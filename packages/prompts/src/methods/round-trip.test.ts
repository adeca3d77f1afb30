import type { EventDocument, Scheme } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { corpora, mavenEreScheme } from "@erekit/formats";
import { readDocuments } from "erekit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataPath, describeWithData } from "../../../../test/support/corpora.ts";
import { defaultMethodSettings, type MethodChoices } from "../default-settings.ts";
import { recipes } from "./index.ts";

const TAUGHT = [...recipes].flatMap(([name, { createFinder }]) => (createFinder ? [] : name));
const VARIANTS: MethodChoices[] = [
  ...TAUGHT.flatMap((method) => [{ method }, { method, tasksAtOnce: true }]),
  { partition: 3 },
  { partition: false },
  { rationales: [] },
  { rationalesFirst: true },
  { method: "psaci", partition: 3 },
  { method: "psaci", rationalesFirst: true },
];
const CASES = VARIANTS.flatMap((one) => (["shared", "paper"] as const).map((layout) => ({ ...one, layout })));
const SCHEMES = [...new Set(corpora.map(({ scheme }) => scheme))];
const TRIGGERS = [
  "ran",
  "a; b",
  "cause: e3",
  "<e1 x>",
  "none",
  "e2",
  ",",
  "🔥",
  "a\nb",
  "<|im_end|>",
  '"',
  "(e1 x e2)",
];

const spell = (edges) =>
  [...new Set(edges.map(({ source, label, target }) => `${source} ${label} ${target}`))].sort();

function expectRoundTrip(document: EventDocument, scheme: Scheme, choices: MethodChoices, halve = false) {
  const settings = defaultMethodSettings(choices, { scheme, willTrain: true });
  const method = recipes.get(settings.name).create(scheme, scheme.tasks, settings);
  const teacher = method.teacher(document, 0);
  const [passage] = windows(document, () => true);
  const read = [...method.questions(passage, scheme.tasks, 0)]
    .flatMap((whole) => {
      const parts = (halve && method.split?.(whole, passage)) || [];
      return parts.length > 0 ? parts : [whole];
    })
    .map((question) =>
      method.read(question, { id: question.id, text: teacher.answer(question).text, finish: "stop" }),
    );
  const label = scheme.tasks.find(({ clusters }) => clusters)?.labels[0].name;
  const links = (label ? (document.clusters ?? []) : []).flatMap((ids) =>
    ids.flatMap((source) => ids.flatMap((target) => (source === target ? [] : [{ source, label, target }]))),
  );
  const pairs = read.flatMap((one) => one.pairs);
  expect(read.flatMap(({ problems }) => problems)).toEqual([]);
  expect(spell(method.merge?.(pairs) ?? pairs)).toEqual(spell([...(document.relations ?? []), ...links]));
}

/** Eight events and a time, with triggers that hold the answers' own syntax. */
function documents(scheme: Scheme) {
  const labels = scheme.tasks.flatMap((task) =>
    task.clusters ? [] : task.labels.map(({ name }) => ({ name, task })),
  );
  const edges = labels.length
    ? fc.array(fc.tuple(fc.nat(8), fc.constantFrom(...labels), fc.nat(8)), { maxLength: 25 })
    : fc.constant([]);
  return fc
    .tuple(fc.array(fc.constantFrom(...TRIGGERS), { minLength: 9, maxLength: 9 }), edges)
    .map(([words, links]) => {
      const mentions = words.map((text, at) => {
        const start = words.slice(0, at).join(" ").length + Math.sign(at);
        return { id: `m${at}`, kind: at === 4 ? "time" : "event", start, end: start + text.length, text };
      });
      const relations = links.flatMap(([a, { name: label, task }, b]) =>
        a !== b && [a, b].every((at) => task.kinds.includes(mentions[at].kind))
          ? [{ source: `m${a}`, label, target: `m${b}` }]
          : [],
      );
      return {
        version: 1,
        id: "d",
        text: words.join(" "),
        mentions,
        relations,
        clusters: [["m0", "m5", "m8"]],
      } as EventDocument;
    });
}

describe.each(SCHEMES)("in the scheme $name, reading the gold answers gives back the gold", (scheme) => {
  test.each(CASES)("%j", async (choices) => {
    await fc.assert(
      fc.property(documents(scheme), fc.boolean(), (document, halve) =>
        expectRoundTrip(document, scheme, choices, halve),
      ),
      { numRuns: 8 },
    );
  });
});

describeWithData("MAVEN-ERE's documents with every layer", () => {
  test.each([...TAUGHT.map((method) => ({ method })), { layout: "paper" as const }])(
    "survive it with %j",
    async (choices) => {
      expect.assertions(20);
      for await (const document of readDocuments([dataPath("maven-ere/sample.jsonl")]))
        expectRoundTrip(document, mavenEreScheme, choices);
    },
  );
});
