import { type ReportFilesOptions, reportFiles } from "erekit";
import { warnOfGaps } from "../print/format-score.ts";
import { reporter } from "../print/terminal-reporter.ts";
import { type Given, withInputOptions } from "./input-options.ts";

export async function report(inputs: readonly string[], options: Given<ReportFilesOptions>): Promise<void> {
  const scores = await reportFiles(inputs, { ...(await withInputOptions(options)), reporter });
  if (scores && warnOfGaps(scores)) process.exitCode = 3;
}
