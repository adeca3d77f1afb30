import { type Suite, sweep } from "../harness/index.ts";
import { corefMetrics } from "./coref-metrics.ts";
import { hardGraphs, transitivity } from "./transitivity.ts";

export const suite: Suite = async function* (bench) {
  yield await sweep(bench, "@erekit/transitivity", transitivity);
  yield await sweep(bench, "Hard graphs", hardGraphs);
  yield await sweep(bench, "@erekit/coref-metrics", corefMetrics);
};
