// Measures a model through the command line, for the model cards and docs/results.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { EventDocument } from "@erekit/ere-types";
import type { ClusterScore, ScoreReport } from "@erekit/scoring";
import { jsonLines, writeOutput } from "@erekit/store";
import { type ReadOptions, readDocuments } from "erekit";
import { calibrationError } from "./calibration-error.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", default: "builtin" },
    only: { type: "string", default: "" },
    dev: { type: "boolean" },
    "no-repair": { type: "boolean" },
  },
});
const [assembled] = positionals;
if (!assembled)
  throw new Error(
    "Usage: node training/builtin/evaluate.ts ASSEMBLED_DIR [--model M] [--only PATTERN] [--dev] [--no-repair]",
  );

const root = resolve(import.meta.dirname, "../..");
const corpora = resolve(root, process.env.ERE_DATA ?? "../shared/data");
const scratch = mkdtempSync(join(tmpdir(), "erekit-evaluate-"));
const ere = (...args: string[]): string =>
  execFileSync(process.execPath, [join(root, "packages/cli/bin/ere.js"), ...args], {
    encoding: "utf8",
    stdio: "pipe",
  });

async function read(path: string, options?: ReadOptions): Promise<EventDocument[]> {
  const documents: EventDocument[] = [];
  for await (const document of readDocuments([path], options)) documents.push(document);
  return documents;
}

/** Extracts from the gold's mentions or from its bare text, and prints every F1 that `ere score` gives. */
async function measure(
  name: string,
  gold: readonly EventDocument[],
  from: "mentions" | "text",
): Promise<EventDocument[]> {
  if (!new RegExp(values.only).test(`${name}, from ${from}`)) return [];
  const [goldPath, input, output] = ["gold", "input", "output"].map((file) =>
    join(scratch, `${file}.jsonl`),
  ) as [string, string, string];
  await writeOutput(goldPath, jsonLines(gold));
  // A time's gold value is a label too.
  const unlabelled = gold.map(({ id, text, date, mentions }) => ({
    ...{ id, text, date },
    mentions:
      from === "text"
        ? undefined
        : mentions?.map(({ value: _value, status: _status, ...mention }) => mention),
  }));
  await writeOutput(input, jsonLines(unlabelled));
  ere(
    "extract",
    input,
    "--model",
    values.model,
    "-o",
    output,
    ...(values["no-repair"] ? ["--no-repair"] : []),
  );

  const report: ScoreReport = JSON.parse(ere("score", output, "--gold", goldPath, "--json"));
  if (report.notes.some(({ code }) => code === "trained-on"))
    throw new Error(`The model was trained on ${name}.`);
  const percent = (fraction: number): string => (100 * fraction).toFixed(1);
  const scores = Object.entries({ ...report.tasks, ...report.mentions }).flatMap(([what, score]) => [
    `${what} ${percent(score.f1)} (P ${percent(score.precision)}, R ${percent(score.recall)})`,
    ...("muc" in score ? [`MUC ${percent((score.muc as ClusterScore["muc"]).f1)}`] : []),
  ]);
  console.log(`${name}, from ${from}, ${report.protocol} protocol: ${scores.join("; ")}`);
  return read(output);
}

try {
  const split = values.dev ? "dev" : "test";
  const causal = await read(join(corpora, `maven-ere/causal/${split}.jsonl`));
  const predicted = await measure(`MAVEN-ERE causal subset ${split}`, causal, "mentions");
  if (predicted.length > 0)
    console.log(`  calibration error of its causal links: ${calibrationError(predicted, causal).toFixed(3)}`);
  await measure(`MAVEN-ERE causal subset ${split}`, causal, "text");

  const matres = await read(join(corpora, "matres"), { split });
  await measure(`MATRES ${split}`, matres, "mentions");
  await measure(`MATRES ${split}`, matres, "text");
  await measure(`HiEve ${split}`, await read(join(corpora, "hieve"), { split }), "mentions");

  if (!values.dev)
    await measure(
      "Three MAVEN-ERE sample documents",
      await read(join(assembled, "test/maven-sample.jsonl")),
      "mentions",
    );
} finally {
  rmSync(scratch, { recursive: true });
}
