// The coreference metrics beside scorch's (PyPI), on 5,000 mentions, in one run.
// Usage: npx tsx bench/coref-against-scorch.ts PYTHON_THAT_HAS_SCORCH
import { execFileSync } from "node:child_process";
import { scoreCoreference } from "@erekit/coref-metrics";
import { createRandom } from "@erekit/partition";

const MENTIONS = 5000;
const RUNS = 9;
const SCORCH = `
import json, sys, time
from scorch import scores
key, response = ([set(cluster) for cluster in side] for side in json.load(sys.stdin))
started = time.process_time()
found = [metric(key, response)[2] for metric in (scores.muc, scores.b_cubed, scores.ceaf_e, scores.ceaf_m, scores.blanc)]
print(json.dumps({"ms": 1000 * (time.process_time() - started), "found": found}))`;

const [python = "python3"] = process.argv.slice(2);
const random = createRandom("bench");

function cluster(clusterOf: (mention: number) => number): string[][] {
  const clusters: string[][] = [];
  for (let mention = 0; mention < MENTIONS; mention++) {
    const at = clusterOf(mention);
    clusters[at] = [...(clusters[at] ?? []), `m${mention}`];
  }
  return clusters.filter(Boolean);
}
const runsOf = (size: number, strays: number): string[][] =>
  cluster((mention) => Math.floor((random() < strays ? random() * MENTIONS : mention) / size));

for (const size of [2, 5, 50]) {
  const [key, response] = [runsOf(size, 0), runsOf(size, 0.2)];
  const times = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    scoreCoreference(key, response);
    return performance.now() - started;
  });
  const theirs = JSON.parse(
    execFileSync(python, ["-c", SCORCH], { input: JSON.stringify([key, response]), encoding: "utf8" }),
  );
  const { muc, b3, ceafe, ceafm, blanc } = scoreCoreference(key, response);
  const gap = Math.max(
    ...[muc, b3, ceafe, ceafm, blanc].map(({ f1 }, at) => Math.abs(f1 - theirs.found[at])),
  );
  const [first = 0] = times;
  const median = times.sort((a, b) => a - b)[RUNS >> 1] as number;
  console.log(
    `clusters of ${size}: scorch ${theirs.ms.toFixed(0)} ms; ours ${median.toFixed(1)} ms, ${(theirs.ms / median).toFixed(0)} times as fast ` +
      `(first call ${(theirs.ms / first).toFixed(0)}); largest gap in F1 ${gap.toExponential(0)}`,
  );
}
