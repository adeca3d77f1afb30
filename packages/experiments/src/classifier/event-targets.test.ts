import { expect, test } from "vitest";
import { marked } from "../../../../test/support/documents.ts";
import { eventTargets } from "./event-targets.ts";

const plain = marked(
  "d",
  "On {4 March 2024} at {14:05} it [failed], [leaked], [closed] and [reopened]. The [failure] hurt.",
  "",
  {
    clusters: [["failed", "failure"]],
  },
);
const WHEN = { failed: "2024-03-04T14:05", leaked: "2024-03-04", reopened: "2024-06" };
const mentions = plain.mentions.map((one) =>
  one.kind === "time"
    ? one
    : { ...one, phrase: one, when: WHEN[one.id], key: one.id === "failed" || undefined },
);
const settings = { details: ["phrase", "key", "when"], corpusHeads: true };
const targets = eventTargets({ ...plain, mentions }, settings);
const named = (id: string) => mentions.find((one) => one.id === id);

// The choices are: undated; the date, and its day; the clock time, and its day.
test.each([
  ["failed", [0, 0, 0, 1, 0]],
  ["failure", [0, 0, 0, 1, 0]],
  ["leaked", [0, 1, 1, 0, 1]],
  ["closed", [1, 0, 0, 0, 0]],
  ["reopened", undefined],
])("%s may choose %j", (id, choices) => {
  expect(targets.whenOf(named(id), mentions.slice(0, 2))?.map(Number)).toEqual(choices);
});

test("every mention of a key event is key", () => {
  expect(["failed", "failure", "leaked"].map((id) => targets.isKey(named(id)))).toEqual([true, true, false]);
});

test("a document without phrases teaches the corpora's heads, and nothing of dates or keys", () => {
  const { isCorpus, whenOf, isKey } = eventTargets(plain, settings);
  expect([isCorpus, whenOf(named("failed"), []), isKey(named("failed"))]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});
