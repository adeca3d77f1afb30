// Runs a copy of the scripts at github.com/HerbertHu/LLMERE, which find their files beside themselves.
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { EventDocument, Task } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { partition } from "@erekit/partition";
import { jsonLines, writeOutput } from "@erekit/store";
import { type Cost, measureProcess, totalCost } from "../harness/index.ts";

const PYTHON = process.env.BENCH_PYTHON ?? "python3";
const TASKS = findCorpus("maven-ere")?.scheme.tasks ?? [];
const PARTITION = 30;

const theirName = ({ name, clusters }: Task): string => (clusters ? "coref" : name);
const split = (folder: string, name: string): string => join(folder, "data/MAVEN_ERE_split", `${name}.jsonl`);

async function runEach(checkout: string, folder: string, scripts: string, job: string): Promise<Cost> {
  await cp(join(checkout, scripts), join(folder, scripts), { recursive: true });
  const costs: Cost[] = [];
  for (const task of TASKS)
    costs.push(await measureProcess([PYTHON, join(folder, scripts, `${job}_${theirName(task)}.py`)]));
  return totalCost(costs);
}

/** Their four `convert_*.py`, without `merge.py`. */
export async function theirPrepare(checkout: string, folder: string, corpus: string): Promise<Cost> {
  await cp(corpus, split(folder, "train"));
  for (const name of ["valid", "test"]) await writeOutput(split(folder, name), []);
  return runEach(checkout, folder, "data_handle_MAVEN_ERE", "convert");
}

/** Their four `eval_*.py`, with the F1 of each task. */
export async function theirScore(
  checkout: string,
  folder: string,
  gold: string,
  predicted: readonly EventDocument[],
): Promise<Cost & { f1: number[] }> {
  await cp(gold, split(folder, "test"));
  const output = (kind: string, task: Task, name: string): string =>
    join(folder, "output", kind, `MAVEN_ERE_${theirName(task)}`, name);
  for (const task of TASKS) {
    const answers = predicted.flatMap((document) => answersOf(document, task));
    await writeOutput(join(folder, "data/converted/MAVEN_ERE", theirName(task), "test_doc_split_num.json"), [
      JSON.stringify(answers.map(({ length }) => length)),
    ]);
    await writeOutput(
      output("predict", task, "generated_predictions.jsonl"),
      jsonLines(answers.flat().map((predict) => ({ predict }))),
    );
  }
  const cost = await runEach(checkout, folder, "eval/MAVEN_ERE", "eval");
  const f1: number[] = [];
  for (const task of TASKS) {
    const results = JSON.parse(await readFile(output("eval", task, "eval_results.json"), "utf8"));
    const [found] = Object.values<{ "micro avg"?: { "f1-score": number }; mean_coref_f1: number }>(results);
    f1.push(found?.["micro avg"]?.["f1-score"] ?? found?.mean_coref_f1 ?? Number.NaN);
  }
  return { ...cost, f1 };
}

/** For each mention, a line for each partition, as their model writes it. */
function answersOf({ mentions = [], relations = [], clusters = [] }: EventDocument, task: Task): string[][] {
  const counts = { event: 0, time: 0 };
  const named = mentions
    .filter(({ kind }) => task.kinds.includes(kind))
    .map(({ id, kind, text }) => ({ id, tag: `<${kind[0]}${counts[kind]++} ${text}>` }));
  const stated = new Set(relations.map(({ source, label, target }) => source + label + target));
  const holds = (a: string, label: string, b: string): boolean =>
    task.clusters ? clusters.some((ids) => ids.includes(a) && ids.includes(b)) : stated.has(a + label + b);
  return named.map((focal) => {
    const others = named.filter((other) => other !== focal);
    return partition(others, { maxSize: PARTITION, seed: 0 }).map((part) =>
      task.labels
        .map(({ name }) => {
          const tags = part.filter(({ id }) => holds(focal.id, name, id)).map(({ tag }) => tag);
          return `${name}: ${tags.join(", ") || "none"}`;
        })
        .join("; "),
    );
  });
}
