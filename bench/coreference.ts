// The coreference metrics on hard clusterings, and beside scorch's if BENCH_PYTHON has that package.
import { writeFile } from "node:fs/promises";
import { scoreCoreference } from "@erekit/coref-metrics";
import { costCells, duration, figure, measureCall, measureProcess, type Suite } from "./harness/index.ts";
import { clusterings } from "./support/clusterings.ts";

const SCORCH = `
import json, sys, time
from scorch import scores
key, response = ([set(cluster) for cluster in side] for side in json.load(open(sys.argv[1])))
started = time.process_time()
found = [metric(key, response)[2] for metric in (scores.muc, scores.b_cubed, scores.ceaf_e, scores.ceaf_m, scores.blanc)]
print(json.dumps({"cpu": time.process_time() - started, "found": found}))`;

export const suite: Suite = async function* ({ short, wants, scratch }) {
  const count = short ? 100 : 100_000;
  const { names, make } = clusterings(count);
  const hard = [];
  for (const name of names.filter(wants)) {
    const { key, response } = make(name);
    hard.push({ Clustering: name, ...costCells(await measureCall(() => scoreCoreference(key, response))) });
  }
  yield { title: `All metrics on ${figure(count)} mentions`, rows: hard };

  const python = process.env.BENCH_PYTHON;
  if (!python || short) return yield "scorch is left out: it needs BENCH_PYTHON and a full run.";
  const rows = [];
  for (const name of names.filter((one) => one.startsWith("clusters of") && wants(one))) {
    const { key, response } = clusterings(5000).make(name);
    await writeFile(scratch("sides.json"), JSON.stringify([key, response]));
    const theirs = JSON.parse((await measureProcess([python, "-c", SCORCH, scratch("sides.json")])).stdout);
    const { muc, b3, ceafe, ceafm, blanc } = scoreCoreference(key, response);
    const gaps = [muc, b3, ceafe, ceafm, blanc].map(({ f1 }, at) => Math.abs(f1 - theirs.found[at]));
    rows.push({
      Clustering: name,
      scorch: duration(theirs.cpu),
      ...costCells(await measureCall(() => scoreCoreference(key, response), 0.1), theirs),
      "Largest gap in F1": Math.max(...gaps).toExponential(0),
    });
  }
  yield { title: "Beside scorch, on 5,000 mentions", rows };
};
