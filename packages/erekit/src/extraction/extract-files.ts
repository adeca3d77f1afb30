import { stat } from "node:fs/promises";
import { type EventGraph, silentReporter } from "@erekit/ere-types";
import type { ReadOptions } from "../input/read-documents.ts";
import { readRecords } from "../input/records.ts";
import { withProgress } from "../jobs/progress.ts";
import { takeShare } from "../jobs/take-share.ts";
import { extractAll, type JobOptions, type NamedJobOptions } from "./extract.ts";
import { extractFromAnswers } from "./extract-from-answers.ts";

export interface FileJobOptions extends JobOptions {
  readonly read?: ReadOptions | undefined;
  /** A file of answers to `listQuestions`, which stands in for the model. */
  readonly answers?: string | undefined;
}

/** `ere extract`: a graph for each record of files, folders or `-`, with progress sent to the reporter. */
export function extractFiles(
  inputs: readonly string[],
  options: FileJobOptions = {},
): AsyncIterable<EventGraph> {
  const { read, answers, reporter = silentReporter } = options;
  const records = readRecords(inputs, read);
  const graphs =
    answers === undefined
      ? extractAll(records, options)
      : extractFromAnswers(records, answers, options as NamedJobOptions);

  return withProgress(graphs, reporter, async (signal) => {
    if (!options.reporter || inputs.includes("-")) return undefined;
    const found = await Promise.all(inputs.map((path) => stat(path)));
    if (!found.every((entry) => entry.isFile() || entry.isDirectory())) return undefined;
    let count = 0;
    for await (const _ of takeShare(readRecords(inputs, { ...read, onWarning: undefined }), options)) {
      if (signal.aborted) return undefined;
      count++;
    }
    return count;
  });
}
