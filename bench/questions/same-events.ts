// node bench/questions/same-events.ts [--split dev|test] [--model MODEL]
// Events across documents, on ECB+ with given mentions. With --model, each document is first linked by that model.
import { parseArgs } from "node:util";
import { scoreCoreference } from "@erekit/coref-metrics";
import { eventNamer } from "@erekit/ere-types";
import { timeline } from "@erekit/questions";
import { openEncoder } from "erekit";
import { readEcbPlus } from "./ecb-plus.ts";
import { extracted, lemmaOf, percent } from "./support.ts";

const { values } = parseArgs({
  options: { split: { type: "string", default: "test" }, model: { type: "string" } },
});
const { documents, clusterOf } = readEcbPlus(values.split);
const mentions = documents.flatMap(({ id, mentions = [] }) =>
  mentions.map((one) => ({ ...one, document: id })),
);
type Mention = (typeof mentions)[number];

const groupBy = (name: (mention: Mention) => unknown): string[][] =>
  [...Map.groupBy(mentions, name).values()].map((group) => group.map(({ id }) => id));

function print(name: string, groupOf: (mention: Mention) => unknown): void {
  const { muc, b3, ceafe } = scoreCoreference(
    groupBy(({ id }) => clusterOf.get(id)),
    groupBy(groupOf),
  );
  const scores = [muc.f1, b3.f1, ceafe.f1, (muc.f1 + b3.f1 + ceafe.f1) / 3];
  console.log(`| ${name} | ${scores.map(percent).join(" | ")} |`);
}

console.log(
  `ECB+ ${values.split}: ${documents.length} documents, ${mentions.length} mentions, singletons included`,
);
console.log("| matching | MUC | B³ | CEAF-e | CoNLL |");
print("lemma", lemmaOf);
print("lemma, within the gold topic", (one) => `${one.document.replace(/_.*/, "")} ${lemmaOf(one)}`);
print("lemma, within the gold subtopic", (one) => `${one.document.replace(/_\d+/, "")} ${lemmaOf(one)}`);

// Bare mentions go to the questions as they are, with no model's links.
const graphs = values.model ? await extracted(documents, values.model) : documents;
await using encoder = openEncoder();
const { events } = await timeline(graphs, { encoder });
const eventOf = eventNamer(graphs.flatMap(({ clusters = [] }) => clusters));
const rows = new Map(
  events.flatMap(({ sources }, row) => sources.map(({ mention }) => [eventOf(mention), row])),
);
print("timeline", ({ id }) => rows.get(eventOf(id)) ?? eventOf(id));
