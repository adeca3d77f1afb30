// `builtin` on a corpus: beside the same network in PyTorch, and its share of time inside the network.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Documents, EventDocument } from "@erekit/ere-types";
import { score } from "@erekit/scoring";
import { readDocuments } from "erekit";
import {
  type Bench,
  costCells,
  dataPath,
  duration,
  figure,
  measureEre,
  percent,
  type Suite,
} from "../harness/index.ts";
import { runInPyTorch } from "./pytorch.ts";

async function readCorpus(split: string, { short }: Bench) {
  const path = dataPath("maven-ere/causal", `${split}.jsonl`);
  const documents: EventDocument[] = [];
  for await (const document of readDocuments([path])) if (documents.push(document) === 2 && short) break;
  return { path, documents };
}

async function extract(path: string, count: number, { scratch }: Bench) {
  const [output, times] = [scratch("predicted.jsonl"), scratch("times")];
  await writeFile(times, "");
  const cost = await measureEre(["extract", path, "--limit", `${count}`, "-o", output], {
    env: { BENCH_TIMES: times },
    preload: join(import.meta.dirname, "time-network.cjs"),
  });
  const threads = (await readFile(times, "utf8")).trim().split("\n");
  const total = (part: "loading" | "inside"): number =>
    threads.reduce((sum, line) => sum + JSON.parse(line)[part], 0);
  return { ...cost, output, loading: total("loading"), inside: total("inside") };
}

export const suite: Suite = async function* (bench) {
  if (bench.wants("pytorch")) {
    const { path, documents } = await readCorpus("test", bench);
    const f1 = async (predicted: Documents) => ({
      "Causal F1": percent((await score(predicted, documents, { tasks: ["causal"] })).overall),
    });
    const ours = await extract(path, documents.length, bench);
    const loaded = ours.cpu - ours.loading;
    const rows: Record<string, string | undefined>[] = [
      {
        What: "`ere extract`, from start to exit",
        ...costCells(ours),
        ...(await f1(readDocuments([ours.output]))),
      },
      { What: "the same, once the model is loaded", CPU: duration(loaded) },
    ];
    for (const run of await runInPyTorch(documents, bench.scratch("inputs.json"))) {
      rows.push({
        What: `the networks alone in PyTorch, ${run.precision}`,
        ...costCells(run),
        ...(await f1(run.predicted)),
        "Ours is faster by": (run.cpu / loaded).toFixed(1),
      });
    }
    yield { title: `${documents.length} MAVEN-ERE test documents, given mentions`, rows };
  }
  if (bench.wants("share") && !bench.short) {
    const { path, documents } = await readCorpus("train", bench);
    const cost = await extract(path, documents.length, bench);
    const row = {
      What: "`ere extract`, from start to exit",
      ...costCells(cost),
      "Documents a CPU second": figure(documents.length / cost.cpu),
      "Inside the network": `${figure((100 * cost.inside) / cost.cpu)}%`,
    };
    yield { title: `${documents.length} MAVEN-ERE training documents, given mentions`, rows: [row] };
  }
};
