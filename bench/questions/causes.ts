// node bench/questions/causes.ts [--model MODEL] [--split test|dev] [--similarity X]…
// NTSB statements, model-labelled by the cause that each names first. A statement goes with its first cause in the graph.
import { parseArgs } from "node:util";
import { scoreCoreference } from "@erekit/coref-metrics";
import { byPosition, type EventDocument, eventNamer, type Mention } from "@erekit/ere-types";
import { causes, openEncoder } from "erekit";
import { dataPath } from "../harness/paths.ts";
import { extracted, lemmaOf, percent, readLabels, readLines } from "./support.ts";

const { values } = parseArgs({
  options: {
    model: { type: "string", default: "builtin" },
    split: { type: "string", default: "test" },
    similarity: { type: "string", multiple: true },
  },
});
const labels = readLabels<{ statement: string; group?: string }>(`causes-${values.split}.jsonl`);
const gold = new Map(labels.map(({ statement, group }) => [statement, group]));
const statements = readLines<EventDocument>(dataPath("more/raw/ntsb-probable-causes.jsonl"));
const graphs = await extracted(
  [...new Map(statements.filter(({ id }) => gold.has(id)).map((one) => [one.id, one])).values()],
  values.model,
);

function firstCause({ mentions = [], relations = [] }: EventDocument): Mention | undefined {
  const sources = relations.filter(({ label }) => label === "CAUSE" || label === "PRECONDITION");
  return mentions.toSorted(byPosition).find(({ id }) => sources.some(({ source }) => source === id));
}

const groupBy = (name: (graph: EventDocument) => unknown): string[][] =>
  [...Map.groupBy(graphs, (graph) => name(graph) ?? graph).values()].map((group) =>
    group.map(({ id }) => id),
  );

function print(name: string, groupOf: (graph: EventDocument) => unknown): void {
  const { b3 } = scoreCoreference(
    groupBy(({ id }) => gold.get(id)),
    groupBy(groupOf),
  );
  console.log(`| ${name} | ${[b3.precision, b3.recall, b3.f1].map(percent).join(" | ")} |`);
}

console.log(
  `${graphs.length} statements (${values.split}), of which ${graphs.filter(firstCause).length} have a cause`,
);
console.log("| grouped by | B³ precision | recall | F1 |");
print("trigger", (graph) => {
  const cause = firstCause(graph);
  return cause && lemmaOf(cause);
});
await using encoder = openEncoder();
for (const similarity of values.similarity?.map(Number) ?? [undefined]) {
  const found = await causes(graphs, { encoder, similarity });
  print(`causes ${similarity ?? ""}`, (graph) => {
    const eventOf = eventNamer(graph.clusters ?? []);
    const first = eventOf(firstCause(graph)?.id ?? "");
    return found.causes.find(({ sources }) =>
      sources.some(({ document, mention }) => document === graph.id && eventOf(mention) === first),
    );
  });
}
