import { expect, test } from "vitest";
import { formatWhen } from "./format-when.ts";
import { graph } from "./graph.fixture.ts";
import { summarize } from "./summarize.ts";

const report = graph(
  "pump",
  "{The line [stopped]|key 2024-03-04T14:05} because {the pump [failed]|key}. {A seal had [cracked]|key 2024-03-01}.\n" +
    "- {Staff [met]} later\n- {A leak was [feared]|hypothetical}",
  "2>1:0.9 3>2:0.8 1>4:0.6 5>4:0.9",
);
const phrases = (events) => events.map(({ phrase }) => phrase);

test("gives the key events in order, and the chain between them with quotations", () => {
  const { events, chain, total } = summarize(report);
  expect(events.map(({ phrase, when }) => [phrase, when])).toEqual([
    ["A seal had cracked", "2024-03-01"],
    ["the pump failed", undefined],
    ["The line stopped", "2024-03-04T14:05"],
  ]);
  expect(chain.map(({ mention, confidence, quotation }) => [mention, confidence, quotation])).toEqual([
    ["3", undefined, "A seal had cracked."],
    ["2", 0.8, "The line stopped because the pump failed."],
    ["1", 0.9, "The line stopped because the pump failed."],
  ]);
  expect(total).toBe(5);
});

test("names the events of a graph with no phrases or keys by their clauses, and quotes one list item", () => {
  const mentions = report.mentions.map(({ phrase, key, when, ...mention }) => mention);
  const { events, chain } = summarize({ ...report, mentions });
  expect(phrases(chain).slice(0, 3)).toEqual(["A seal had cracked", "the pump failed", "The line stopped"]);
  expect(events.find(({ mention }) => mention === "4").quotation).toBe("Staff met later");
});

test("takes the more confident of two ways from the root cause", () => {
  const text = "{[Rain] fell|key}. {A [drain] clogged}. {The river [rose]}. {The road [closed]|key}.";
  const { chain } = summarize(graph("road", text, "1>2:0.5 2>4:0.5 1>3:0.9 3>4:0.9"));
  expect(phrases(chain)).toEqual(["Rain fell", "The river rose", "The road closed"]);
});

test("has no chain where no cause is known, and names failed work", () => {
  const failure = { code: "cut-off", message: "An answer was cut off.", failed: true };
  const summary = summarize({ ...graph("quiet", "{It [rained]}."), problems: [failure] });
  expect(summary).toMatchObject({ chain: [], failures: [failure], events: [{ phrase: "It rained" }] });
  expect(summarize({ version: 1, id: "empty", text: "" })).toMatchObject({ events: [], total: 0 });
});

test.each([
  ["2024-03-04T14:05+02:00", "2024-03-04 14:05 +02:00"],
  ["2024-03-04T14:05Z", "2024-03-04 14:05 UTC"],
  ["XXXX-03-04TEV", "4 Mar evening"],
  ["XXXX-WXX-2", "Tuesday"],
  ["T09:30", "09:30"],
  ["197X", "1970s"],
])("writes %s as %s", (when, words) => expect(formatWhen(when)).toBe(words));
