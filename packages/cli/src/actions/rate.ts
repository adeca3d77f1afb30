import {
  type ReadRatingsOptions,
  readRatings,
  type SampleRatingsOptions,
  sampleRatings,
} from "@erekit/experiments";
import { formatRatings } from "../print/format-ratings.ts";
import { print } from "../print/print.ts";
import { reporter, warn } from "../print/terminal-reporter.ts";

export async function sampleSheet(
  predictions: readonly string[],
  options: SampleRatingsOptions,
): Promise<void> {
  await sampleRatings(predictions, { ...options, read: { onWarning: warn }, reporter });
  reporter.note(`From ${options.output}, give each rater sheet.csv and instructions.txt, but not key.csv.`);
}

export async function readSheets(
  sheets: readonly string[],
  { json, ...options }: ReadRatingsOptions & { json?: boolean },
): Promise<void> {
  const report = await readRatings(sheets, { ...options, onWarning: warn });
  await print(json ? JSON.stringify(report, null, 2) : formatRatings(report));
}
