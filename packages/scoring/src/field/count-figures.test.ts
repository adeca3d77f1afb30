import { expect, test } from "vitest";
import { marked } from "../../../../test/support/documents.ts";
import { score } from "../score.ts";

const TEXT = "It [shut] as a seal [cracked] and oil [leaked]. The [leak] [spread].";

function graph(relations: string, more: Record<string, object> = {}, clusters = [["leaked", "leak"]]) {
  const plain = marked("d", TEXT, relations, {
    clusters,
    annotated: { tasks: ["temporal", "causal", "coreference"] },
  });
  const mentions = plain.mentions.map((one) => ({
    ...one,
    phrase: { start: one.start, end: one.end },
    ...more[one.id],
  }));
  return { ...plain, mentions };
}

const gold = graph("cracked CAUSE leaked, leaked CAUSE shut, cracked BEFORE leaked, leaked BEFORE shut", {
  cracked: { when: "2024-03-04", key: true },
  shut: { when: "2024-03-05" },
  spread: { status: "hypothetical" },
});
const figures = async (predicted) => (await score([predicted], [gold])).tasks;

test("gold with phrases is scored by the field protocol, and scores itself perfectly", async () => {
  const { protocol, tasks } = await score([gold], [gold]);
  expect(protocol).toBe("field");
  expect(Object.values(tasks).map(({ f1 }) => f1)).toEqual(Array(9).fill(1));
});

test.each([
  ["a link through another mention counts", "cracked CAUSE leak", [1, 0.5]],
  ["a link that skips a step is right, but finds nothing", "cracked CAUSE shut", [1, 0]],
  [
    "an implied link is not counted",
    "cracked CAUSE leaked, leaked CAUSE spread, cracked CAUSE spread",
    [0.5, 0.5],
  ],
  ["a reversed link is wrong", "shut CAUSE leaked", [0, 0]],
])("%s", async (_, relations, [precision, recall]) => {
  expect((await figures(graph(relations))).causes).toMatchObject({ precision, recall });
});

test("order counts what is implied, and flashbacks only the pairs that are told the other way", async () => {
  const { order, flashbacks } = await figures(
    graph("shut BEFORE cracked, cracked BEFORE spread, spread BEFORE leak"),
  );
  expect([order, flashbacks]).toMatchObject([
    { tp: 1, predicted: 2, gold: 2 },
    { tp: 0, predicted: 1, gold: 1 },
  ]);
});

test("a finer date is right, and a coarser one is no claim", async () => {
  const { dates } = await figures(
    graph("", { cracked: { when: "2024-03-04T09:00" }, shut: { when: "2024-03" } }),
  );
  expect(dates).toMatchObject({ tp: 1, predicted: 1, gold: 2 });
});
