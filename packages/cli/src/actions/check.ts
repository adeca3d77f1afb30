import { EreError } from "@erekit/ere-types";
import { checkFiles } from "erekit";
import { formatCheck } from "../print/format-check.ts";
import { nameFlags } from "../print/name-flags.ts";
import { print } from "../print/print.ts";
import { type Given, withInputOptions } from "./input-options.ts";

export async function check(inputs: readonly string[], options: Given<{ json?: boolean }>): Promise<void> {
  const report = await checkFiles(inputs, await withInputOptions(options));
  const [fault, ...more] = report.unreadable;
  if (fault !== undefined && report.counts.length === 0)
    throw new EreError("input", more.length > 0 ? `${fault} (Nor can ${more.length} more be read.)` : fault);
  await print(options.json ? JSON.stringify(report, null, 2) : nameFlags(formatCheck(report)));
  if (fault !== undefined) process.exitCode = 3;
}
