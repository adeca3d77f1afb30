import { EreError } from "@erekit/ere-types";
import { createScoredPage } from "@erekit/report";
import type { ScoreReport } from "@erekit/scoring";
import { listInputFiles, type ReadOptions, readDocuments } from "../input/read-documents.ts";
import { type ScoreFilesOptions, scoreFiles } from "../review/score-files.ts";
import { streamWholePage, type WholePageOptions } from "./stream-whole-page.ts";
import { writeResult } from "./write-result.ts";

/** With `gold`, it is what `scheme` and the options for reading describe. */
export interface ReportFilesOptions
  extends Omit<ReadOptions, "onUnreadable">,
    Pick<WholePageOptions, "across" | "encoder" | "reporter">,
    Pick<ScoreFilesOptions, "scheme" | "protocol" | "undirected"> {
  /** The file to write. Default: standard output. */
  readonly output?: string | undefined;
  /** The path of labelled documents, against which to show hits, false links and misses. */
  readonly gold?: string | undefined;
}

/** Writes the page for files, folders or `-`. With gold, it returns the scores that the page shows. */
export async function reportFiles(
  inputs: readonly string[],
  { output, gold, ...options }: ReportFilesOptions = {},
): Promise<ScoreReport | undefined> {
  const read = await listInputFiles(gold === undefined ? inputs : [...inputs, gold]);
  if (gold === undefined) {
    if (options.protocol !== undefined || options.undirected) {
      throw new EreError("usage", "`protocol` and `undirected` say how to score. Give `gold` too.");
    }
    await writeResult(output, streamWholePage(readDocuments(inputs, options), options), { inputs: read });
    return undefined;
  }
  const page = createScoredPage();
  const report = await scoreFiles(inputs, gold, {
    ...options,
    by: ["label"],
    allowIncomplete: true,
    onJudged: page.add,
  });
  await writeResult(output, page.stream(report), { inputs: read });
  return report;
}
