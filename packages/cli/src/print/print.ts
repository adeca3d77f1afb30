import { escapeControls } from "@erekit/ere-types";
import { writeOutput } from "@erekit/store";

/** A command's result, as a line or more of standard output. A failed write throws, which `console.log` does not. */
export const print = (text: string): Promise<void> => writeOutput(undefined, [`${escapeControls(text)}\n`]);
