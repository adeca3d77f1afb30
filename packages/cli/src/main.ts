import { Command, CommanderError } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { addCheckCommand } from "./commands/check.js";
import { addConvertCommand } from "./commands/convert.js";
import { addExplainCommand } from "./commands/explain.js";
import { addExportCommand } from "./commands/export.js";
import { addExtractCommand, addPromptsCommand } from "./commands/extract.js";
import { addFuseCommand } from "./commands/fuse.js";
import { addRateCommand } from "./commands/rate.js";
import { addReportCommand } from "./commands/report.js";
import { addRunCommand } from "./commands/run.js";
import { addScoreCommand } from "./commands/score.js";
import { addPrepareCommand, addTrainCommand } from "./commands/training.js";
import { reporter } from "./terminal-reporter.js";

const program = new Command("ere")
  .description("Find how the events of a document relate, and why.")
  .version(manifest.version)
  .exitOverride();

addExtractCommand(program);
addScoreCommand(program);
addPrepareCommand(program);
addTrainCommand(program);
addRunCommand(program);
addFuseCommand(program);
addExportCommand(program);
addPromptsCommand(program);
addExplainCommand(program);
addConvertCommand(program);
addCheckCommand(program);
addRateCommand(program);
addReportCommand(program);

try {
  await program.parseAsync();
  reporter.clear();
} catch (error) {
  reporter.clear();
  process.exitCode = await report(error);
  // A read of a silent pipe would keep us here.
  setTimeout(() => process.exit(), 1000).unref();
}

/** Prints what went wrong, and gives the exit status. */
async function report(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  // The reader of our output, such as `head`, has all that it wants.
  if (code === "EPIPE") return 0;
  const { EreError } = await import("@erekit/ere-types");
  console.error(error instanceof EreError || syscall ? `ere: ${message}` : error);
  return error instanceof EreError && error.kind !== "failed" ? 2 : 1;
}
