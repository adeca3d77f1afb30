// Every exported function of the stand-alone packages. An export with no case fails the suite.
import { type Cases, type Suite, sweep } from "../harness/index.ts";
import { corefMetrics } from "./coref-metrics.ts";
import { ereTypes } from "./ere-types.ts";
import { partitions } from "./partition.ts";
import { hardGraphs, transitivity } from "./transitivity.ts";

const PACKAGES: Readonly<Record<string, Cases>> = {
  transitivity,
  "coref-metrics": corefMetrics,
  partition: partitions,
  "ere-types": ereTypes,
};

export const suite: Suite = async function* (bench) {
  for (const [name, cases] of Object.entries(PACKAGES)) {
    const missing = Object.entries(await import(`@erekit/${name}`))
      .filter(([key, value]) => typeof value === "function" && !(key in cases))
      .map(([key]) => key);
    if (missing.length > 0)
      throw new Error(`Add a case to bench/libraries/${name}.ts for: ${missing.join(", ")}.`);
    yield await sweep(bench, `@erekit/${name}`, cases);
  }
  yield await sweep(bench, "Hard graphs", hardGraphs);
};
