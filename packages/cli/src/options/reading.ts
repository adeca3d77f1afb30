import { type Command, Option } from "@commander-js/extra-typings";
import type { ReadOptions } from "erekit";
import { warn } from "../print/terminal-reporter.ts";

// Names are not listed from the registries, since loading those would slow `ere --help`.
// A wrong name gets the list.

/** A command with the options that say how to read documents. */
export const readingCommand = (program: Command, name: string) =>
  program
    .command(name)
    .optionsGroup("Reading:")
    .option("--from <format>", "the input's format, such as csv, text or maven-ere (default: recognised)")
    .option("--text-column <name>", "the column or JSON field that holds the text (default: text)")
    .option("--id-column <name>", "the one that holds the id (default: id, or else the file and line)")
    .option("--date-column <name>", "the one that says when the text was written (default: date)")
    .addOption(
      new Option("--date-order <order>", "how to read 01/02/2024 in that column").choices([
        "day-first",
        "month-first",
      ] as const),
    )
    .option("--encoding <name>", "such as windows-1252 or utf-16le (default: utf-8)")
    .option("--split <name>", "only this split of a corpus, such as train, dev or test")
    .option("--fold <fold>", "the fold that --split refers to, such as 2 or shuffled:2")
    .optionsGroup("Options:");

/** The options for `readDocuments`, from a command's, with warnings sent to standard error. */
export function readOptions(options: ReadOptions): ReadOptions {
  const { from, split, fold, textColumn, idColumn, dateColumn, dateOrder, encoding } = options;
  return { from, split, fold, textColumn, idColumn, dateColumn, dateOrder, encoding, onWarning: warn };
}
