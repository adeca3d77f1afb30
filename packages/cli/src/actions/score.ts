import type { Breakdown } from "@erekit/scoring";
import { type ScoreFilesOptions, scoreFiles } from "erekit";
import { formatScore, warnOfGaps } from "../print/format-score.ts";
import { print } from "../print/print.ts";
import { type Given, withInputOptions } from "./input-options.ts";

interface Options extends Omit<ScoreFilesOptions, "by"> {
  readonly gold: string;
  /** The library refuses a name that is no breakdown. */
  readonly by?: readonly string[];
  readonly json?: boolean;
}

export async function score(
  predicted: string,
  { gold, by, json, ...options }: Given<Options>,
): Promise<void> {
  const report = await scoreFiles(predicted, gold, {
    ...(await withInputOptions(options)),
    by: by as Breakdown[] | undefined,
    allowIncomplete: true,
  });
  await print(json ? JSON.stringify(report, null, 2) : formatScore(report, gold));
  if (warnOfGaps(report)) process.exitCode = 3;
}
