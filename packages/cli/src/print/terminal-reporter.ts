import { escapeControls, type Reporter } from "@erekit/ere-types";
import { nameFlags } from "./name-flags.ts";

const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = "\r\u001b[K";

export interface TerminalReporter extends Reporter {
  /** Takes the progress line off the screen, before anything else is printed. */
  clear(): void;
}

/** On standard error: progress as one line that changes at a terminal, and as a line now and then in a log. */
function createTerminalReporter(): TerminalReporter {
  const { stderr } = process;
  // A job should outlive the reader of its log.
  stderr.on("error", () => {});
  let isShowing = false;
  let lastLogged = 0;
  function clear(): void {
    if (isShowing) stderr.write(CLEAR_LINE);
    isShowing = false;
  }
  return {
    clear,
    note(message) {
      clear();
      stderr.write(`${escapeControls(nameFlags(message))}\n`);
      lastLogged = 0;
    },
    progress(message) {
      if (stderr.isTTY) {
        stderr.write(CLEAR_LINE + escapeControls(message).slice(0, (stderr.columns || 80) - 1));
        isShowing = true;
      } else if (Date.now() - lastLogged >= LOG_INTERVAL_MS) {
        stderr.write(`${escapeControls(message)}\n`);
        lastLogged = Date.now();
      }
    },
  };
}

export const reporter: TerminalReporter = createTerminalReporter();

export const warn = (message: string): void => reporter.note(`ere: warning: ${message}`);
