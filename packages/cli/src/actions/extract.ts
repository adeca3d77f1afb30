import type { EventDocument } from "@erekit/ere-types";
import {
  estimateJob,
  extractFiles,
  type FileJobOptions,
  listInputFiles,
  planModel,
  planPrompts,
  readRecords,
  withPage,
  writeResult,
} from "erekit";
import { onExit } from "signal-exit";
import { formatEstimate } from "../print/format-estimate.ts";
import { formatSummary } from "../print/format-summary.ts";
import { createTally } from "../print/tally-problems.ts";
import { reporter, warn } from "../print/terminal-reporter.ts";
import { refuseOtherShard } from "./refuse-other-shard.ts";

interface Options extends FileJobOptions {
  readonly model?: string | undefined;
  readonly output?: string | undefined;
  readonly html?: string | undefined;
  readonly summary?: boolean | undefined;
  readonly all?: boolean | undefined;
}

export async function writeGraphs(inputs: readonly string[], options: Options): Promise<void> {
  const {
    output,
    html,
    summary,
    answers,
    cache,
    read: reading,
    limit,
    shard,
    minConfidence,
    date,
    repair,
  } = options;
  await refuseOtherShard(inputs, options);
  const model = await (answers === undefined ? planModel : planPrompts)(options.model, options);
  const { scheme } = model;
  const job = { model, read: reading, answers, limit, shard, minConfidence, date, repair, reporter };
  const isForPerson = summary || (output === undefined && process.stdout.isTTY);
  const sharesScreen = (output ?? "-") === "-" && process.stdout.isTTY;

  const tally = createTally();
  async function* lines(show: (graph: EventDocument) => void): AsyncIterable<string> {
    for await (const graph of extractFiles(inputs, job)) {
      if (sharesScreen) reporter.clear();
      yield isForPerson ? formatSummary(graph, scheme, options.all) : `${JSON.stringify(graph)}\n`;
      show(graph);
      tally.add(graph);
    }
  }

  const read = [...(await listInputFiles(inputs)), ...(answers === undefined ? [] : [answers])];
  if (output !== undefined && cache) {
    onExit((_, signal) => {
      if (signal) reporter.note("Stopped. Run the same command to go on.");
    });
  }
  await withPage(html, (show) => writeResult(output, lines(show), { inputs: read }), {
    output,
    inputs: read,
    scheme,
    reporter,
    onWarning: warn,
  });
  if (tally.finish()) process.exitCode = 3;
}

export async function printEstimate(inputs: readonly string[], options: Options): Promise<void> {
  const estimate = await estimateJob(readRecords(inputs, options.read), options);
  reporter.clear();
  const isForPerson = options.summary || process.stdout.isTTY;
  await writeResult(undefined, [isForPerson ? formatEstimate(estimate) : `${JSON.stringify(estimate)}\n`]);
}
