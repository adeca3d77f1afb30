import { CommanderError } from "@commander-js/extra-typings";
import { reporter } from "./print/terminal-reporter.js";
import { createProgram } from "./program.js";

try {
  await createProgram().parseAsync();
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
