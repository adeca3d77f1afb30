import type { EventDocument } from "@erekit/ere-types";
import {
  estimateJob,
  extractFiles,
  type FileJobOptions,
  listInputFiles,
  planExtraction,
  readRecords,
  withPage,
  writeResult,
} from "erekit";
import { onExit } from "signal-exit";
import { formatEstimate } from "../print/format-estimate.ts";
import { formatGraph } from "../print/format-graph.ts";
import { createTally } from "../print/tally-problems.ts";
import { reporter } from "../print/terminal-reporter.ts";
import { createHeapTrimmer } from "./trim-heap.ts";

interface Options extends FileJobOptions {
  readonly output?: string | undefined;
  readonly html?: string | undefined;
  readonly summary?: boolean | undefined;
}

export async function writeGraphs(inputs: readonly string[], options: Options): Promise<void> {
  const { output, html, summary, answers, cache } = options;
  const { scheme } = await planExtraction(options);
  const isForPerson = summary || (output === undefined && process.stdout.isTTY);
  const sharesScreen = (output ?? "-") === "-" && process.stdout.isTTY;

  const [tally, trimHeap] = [createTally(), createHeapTrimmer()];
  async function* lines(show: (graph: EventDocument) => void): AsyncIterable<string> {
    for await (const graph of extractFiles(inputs, options)) {
      if (sharesScreen) reporter.clear();
      yield isForPerson ? formatGraph(graph, scheme) : `${JSON.stringify(graph)}\n`;
      show(graph);
      tally.add(graph);
      trimHeap(graph.text.length);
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
  });
  if (tally.finish()) process.exitCode = 3;
}

export async function printEstimate(inputs: readonly string[], options: Options): Promise<void> {
  const estimate = await estimateJob(readRecords(inputs, options.read), options);
  reporter.clear();
  const isForPerson = options.summary || process.stdout.isTTY;
  await writeResult(undefined, [isForPerson ? formatEstimate(estimate) : `${JSON.stringify(estimate)}\n`]);
}
