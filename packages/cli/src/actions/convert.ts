import { type ConvertFilesOptions, convertFiles } from "erekit";
import { warn } from "../print/terminal-reporter.ts";
import { type Given, withInputOptions } from "./input-options.ts";

export async function convert(inputs: readonly string[], options: Given<ConvertFilesOptions>): Promise<void> {
  const { problems, losses } = await convertFiles(inputs, await withInputOptions(options));
  if (problems > 0) warn(`records skipped or in doubt: ${problems}. "ere check" lists them.`);
  for (const [what, count] of losses) warn(`not kept: ${what}: ${count}`);
}
