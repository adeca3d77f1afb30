// Measures a model, for the model cards and docs/results.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { confidenceOf, type EventDocument, inBatches } from "@erekit/ere-types";
import { type ScoreReport, score, type TaskScore } from "@erekit/scoring";
import { extractAll, loadModel, readDocuments } from "erekit";
import { joinPassages, whole } from "./field/join-passages.ts";
import { linksBack, stretch } from "./field/long-documents.ts";

const SURE = 0.8;
const LONG = { passages: 15, words: 3000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", default: "builtin" },
    only: { type: "string", default: "" },
    dev: { type: "boolean" },
  },
});
const [assembled] = positionals;
if (!assembled)
  throw new Error(
    "Usage: node training/builtin/evaluate.ts ASSEMBLED_DIR [--model M] [--only PATTERN] [--dev]",
  );

const data = resolve(import.meta.dirname, "../..", process.env.ERE_DATA ?? "../shared/data");
const read = (path: string, split?: string): Promise<EventDocument[]> =>
  Array.fromAsync(readDocuments([resolve(data, path)], { split }));
const percent = (fraction: number): string => (100 * fraction).toFixed(1);
await using model = await loadModel(values.model);

async function report(
  name: string,
  predicted: readonly EventDocument[],
  gold: readonly EventDocument[],
  only = /./,
): Promise<void> {
  const { tasks, mentions, notes, protocol }: ScoreReport = await score(predicted, gold, {
    allowExtra: true,
  });
  if (notes.some(({ code }) => code === "trained-on")) throw new Error(`The model was trained on ${name}.`);
  const scores = Object.entries<TaskScore>({ ...tasks, ...mentions })
    .filter(([what]) => only.test(what))
    .map(([what, one]) => {
      const counts =
        "tp" in one ? `${one.predicted} predicted, ${one.gold} gold` : `MUC ${percent(one.muc.f1)}`;
      return `\n  ${what} ${percent(one.f1)} (P ${percent(one.precision)}, R ${percent(one.recall)}; ${counts})`;
    });
  console.log(`${name}, ${protocol} protocol:${scores.join("")}`);
}

/** Extracts from the gold's mentions or from its bare text, and prints its scores. Nothing, if `--only` leaves it out. */
async function measure(
  name: string,
  gold: readonly EventDocument[],
  from: "mentions" | "text",
  only?: RegExp,
): Promise<EventDocument[] | undefined> {
  if (!new RegExp(values.only).test(`${name}, from ${from}`)) return undefined;
  // A time's gold value is a label too.
  const unlabelled = gold.map(({ version, id, text, date, mentions }) => ({
    ...{ version, id, text, date },
    mentions:
      from === "text"
        ? undefined
        : mentions?.map(({ value: _value, status: _status, ...mention }) => mention),
  }));
  const predicted = await Array.fromAsync(extractAll(unlabelled, { model }));
  await report(`${name}, from ${from}`, predicted, gold, only);
  return predicted;
}

const field = await read("field/dev.jsonl");
const graphs = await measure("Field dev", field, "text");
if (graphs) {
  for (const [genre, gold] of Map.groupBy(field, ({ meta }) => meta?.genre))
    await report(`Its genre ${genre}`, graphs, gold, /causes/);
  const sure = graphs.map((graph) => ({
    ...graph,
    relations: graph.relations?.filter((link) => confidenceOf(link) >= SURE),
  }));
  await report(`Its links at ${SURE} or more`, sure, field, /causes/);
}

const joined = Array.from(inBatches(field, LONG.passages), (passages, at) =>
  joinPassages(`long-${at}`, passages.map(whole)),
);
await measure(`Field dev joined into long documents of ${LONG.passages} passages`, joined, "text");
const documents = await read(resolve(assembled, "test/documents.jsonl"));
const linked = documents.map(linksBack).filter(({ relations }) => relations?.length);
await measure("Held-out long documents", documents, "text", /^(?!phrases)/);
await measure("Their long links from a later passage back to the first", linked, "text", /causes/);
const fillers = field.map(({ text }) => text);
await measure(
  `The same long links across ${LONG.words} words`,
  linked.map((one) => stretch(one, fillers, LONG.words)),
  "text",
  /causes/,
);

const split = values.dev ? "dev" : "test";
await measure(`MECI ${split}`, await read(`field/meci-${split}.jsonl`), "text", /causes/);
await measure(`MAVEN-ERE causal subset ${split}`, await read(`maven-ere/causal/${split}.jsonl`), "mentions");
await measure(`MATRES ${split}`, await read("matres", split), "mentions");
await measure(`HiEve ${split}`, await read("hieve", split), "mentions");
if (!values.dev)
  await measure(
    "Three MAVEN-ERE sample documents",
    await read(resolve(assembled, "test/maven-sample.jsonl")),
    "mentions",
  );
