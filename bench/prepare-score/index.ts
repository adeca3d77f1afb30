// `ere prepare` and `ere score` beside the LLMERE authors' scripts, if LLMERE_SCRIPTS names their checkout.
import { rm } from "node:fs/promises";
import type { EventDocument } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { readDocuments } from "erekit";
import { type Bench, type Cost, costCells, measureEre, percent, type Suite } from "../harness/index.ts";
import { writeMavenCorpus } from "../support/maven-corpus.ts";
import { spoil } from "../support/predictions.ts";
import { theirPrepare, theirScore } from "./authors.ts";

const CHECKOUT = process.env.LLMERE_SCRIPTS;
const DOCUMENTS = Number(process.env.BENCH_DOCUMENTS ?? 4000);
const FEW = 10;
/** The scripts are slow, so they run on these many, and on a few to find what starting them costs. */
const SAMPLES = { prepare: 110, score: 410 };

function extend(few: Cost, sample: Cost, size: number): Cost {
  const line = (low: number, high: number): number => low + ((high - low) * (DOCUMENTS - FEW)) / (size - FEW);
  return { cpu: line(few.cpu, sample.cpu), wall: line(few.wall, sample.wall) };
}

const row = (What: string, Documents: number, cost: Cost, baseline?: Cost) => ({
  What,
  Documents,
  ...costCells(cost, baseline),
});

async function* predict(gold: string): AsyncIterable<EventDocument> {
  for await (const document of readDocuments([gold])) yield spoil(document);
}

async function prepareRows({ scratch, short }: Bench, corpus: string, count: number) {
  const rows = [];
  let baseline: Cost | undefined;
  if (CHECKOUT && !short) {
    const theirs = async (size: number) =>
      theirPrepare(CHECKOUT, scratch("theirs"), await writeMavenCorpus(scratch("sample.jsonl"), size));
    const [few, sample] = [await theirs(FEW), await theirs(SAMPLES.prepare)];
    baseline = extend(few, sample, SAMPLES.prepare);
    rows.push(row("their scripts", SAMPLES.prepare, sample), row("the same, projected", count, baseline));
  }
  const jobs = {
    "`ere prepare --preset authors`": ["--preset", "authors"],
    "`ere prepare --epochs 1`": ["--epochs", "1"],
  };
  for (const [name, options] of Object.entries(jobs)) {
    const cost = await measureEre(["prepare", corpus, ...options, "-o", scratch("job")]);
    const Examples = Number(/Wrote (\d+) examples/.exec(cost.stderr)?.[1]);
    rows.push({ ...row(name, count, cost, baseline), Examples });
    await rm(scratch("job"), { recursive: true });
  }
  return rows;
}

async function scoreRows({ scratch, short }: Bench, corpus: string, count: number) {
  const withF1 = (f1: readonly number[]) => ({ "F1 of the four tasks": f1.map(percent).join(", ") });
  async function ours(gold: string, size: number, baseline?: Cost) {
    await writeOutput(scratch("predicted.jsonl"), jsonLines(predict(gold)));
    const cost = await measureEre(["score", scratch("predicted.jsonl"), "--gold", gold, "--json"]);
    const tasks = Object.values<{ f1: number }>(JSON.parse(cost.stdout).tasks);
    return { ...row("`ere score`", size, cost, baseline), ...withF1(tasks.map(({ f1 }) => f1)) };
  }
  if (!CHECKOUT || short) return [await ours(corpus, count)];

  const gold = scratch("sample.jsonl");
  const theirs = async (size: number) => {
    const predicted: EventDocument[] = [];
    for await (const document of predict(await writeMavenCorpus(gold, size))) predicted.push(document);
    return theirScore(CHECKOUT, scratch("theirs"), gold, predicted);
  };
  const [few, sample] = [await theirs(FEW), await theirs(SAMPLES.score)];
  const baseline = extend(few, sample, SAMPLES.score);
  return [
    { ...row("their scripts", SAMPLES.score, sample), ...withF1(sample.f1) },
    await ours(gold, SAMPLES.score, sample),
    row("their scripts, projected", count, baseline),
    await ours(corpus, count, baseline),
  ];
}

export const suite: Suite = async function* (bench) {
  const count = bench.short ? 2 : DOCUMENTS;
  const corpus = await writeMavenCorpus(bench.scratch("corpus.jsonl"), count);
  if (!CHECKOUT) yield "The baseline is left out: LLMERE_SCRIPTS is not set.";
  if (bench.wants("prepare")) yield { title: "Preparing", rows: await prepareRows(bench, corpus, count) };
  if (bench.wants("score")) yield { title: "Scoring", rows: await scoreRows(bench, corpus, count) };
};
