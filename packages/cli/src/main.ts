import { inspect } from "node:util";
import { CommanderError } from "@commander-js/extra-typings";
import { EreError } from "@erekit/ere-types";
import { reporter } from "./print/terminal-reporter.ts";
import { createProgram } from "./program.ts";

// Help is written without waiting. Any other failed write also throws, and is reported below.
process.stdout.on("error", (error) =>
  process.once("exit", () => {
    process.exitCode ||= report(error);
  }),
);

try {
  await createProgram().parseAsync();
  reporter.clear();
} catch (error) {
  reporter.clear();
  process.exitCode = report(error);
  // A read of a silent pipe would keep us here.
  setTimeout(() => process.exit(), 1000).unref();
}

/** Prints what went wrong, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  // The reader of our output, such as `head`, has all that it wants.
  if (code === "EPIPE") return 0;
  reporter.note(error instanceof EreError || syscall ? `ere: ${message}` : inspect(error));
  return error instanceof EreError && error.kind !== "failed" ? 2 : 1;
}
