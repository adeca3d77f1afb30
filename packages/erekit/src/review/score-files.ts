import { EreError } from "@erekit/ere-types";
import { type ScoreOptions, type ScoreReport, score } from "@erekit/scoring";
import { type ReadOptions, readDocuments } from "../input/read-documents.ts";
import { nameFold } from "./name-fold.ts";

/** The options for reading describe gold. */
export interface ScoreFilesOptions
  extends Omit<ScoreOptions, "against" | "split">,
    Omit<ReadOptions, "onUnreadable"> {
  /** The path of another prediction, for a paired test. */
  readonly against?: string | undefined;
}

/** Scores a prediction against gold. Each path is a file, a folder, or `-` for standard input. */
export async function scoreFiles(
  predicted: string | readonly string[],
  gold: string,
  options: ScoreFilesOptions = {},
): Promise<ScoreReport> {
  const { fold, split = fold === undefined ? undefined : "test", onWarning, against, ...rest } = options;
  if ([predicted, gold, against].flat().filter((path) => path === "-").length > 1) {
    throw new EreError("usage", "Only one input can be standard input. Give the others as files.");
  }
  const read = (paths: string | readonly string[]) => readDocuments([paths].flat(), { onWarning });
  const report = await score(read(predicted), readDocuments([gold], { ...options, split }), {
    // A prediction for a whole corpus can be scored on any one part of it.
    allowExtra: split !== undefined,
    ...rest,
    split,
    against: against === undefined ? undefined : read(against),
  });
  return fold === undefined
    ? report
    : { ...report, split: `${split} of fold ${nameFold(fold, report.scheme)}` };
}
