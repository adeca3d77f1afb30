import { EreError } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { type ScoreOptions, type ScoreReport, score } from "@erekit/scoring";
import { type ReadOptions, readDocuments } from "./read-documents.js";

/** `from`, `split` and `fold` describe gold. */
export interface ScoreFilesOptions
  extends Omit<ScoreOptions, "against" | "split">,
    Pick<ReadOptions, "from" | "split" | "fold" | "onWarning"> {
  /** The path of another prediction, for a paired test. */
  readonly against?: string | undefined;
}

/** Scores a prediction against gold. Each is a file, a folder, or `-` for standard input. */
export async function scoreFiles(
  predicted: string,
  gold: string,
  options: ScoreFilesOptions = {},
): Promise<ScoreReport> {
  const {
    from,
    fold,
    split = fold === undefined ? undefined : "test",
    onWarning,
    against,
    ...rest
  } = options;
  if ([predicted, gold, against].filter((path) => path === "-").length > 1) {
    throw new EreError("usage", "Only one input can be standard input. Give the others as files.");
  }
  const read = (path: string) => readDocuments([path], { onWarning });
  const report = await score(read(predicted), readDocuments([gold], { from, split, fold, onWarning }), {
    // A prediction for a whole corpus can be scored on any one part of it.
    allowExtra: split !== undefined,
    ...rest,
    split,
    against: against === undefined ? undefined : read(against),
  });
  if (fold === undefined) return report;
  // Scores differ widely between fold policies, so a bare number is not enough.
  const policy = String(fold).includes(":") ? "" : `${findCorpus(report.scheme)?.folds?.[0]?.name}:`;
  return { ...report, split: `${split} of fold ${policy}${fold}` };
}
