import { type Command, Option } from "@commander-js/extra-typings";
import type { ReadOptions } from "erekit";

// Names are not listed from the registries, since loading those would slow `ere --help`.
// A wrong name gets the list.

/** A command with the options that say how to read documents. */
export const readingCommand = (program: Command, name: string) =>
  program
    .command(name)
    .optionsGroup("Reading:")
    .option("--from <format>", "the input's format, such as maven-ere or timeml (default: recognised)")
    .option("--split <name>", "only this split of a corpus, such as train, dev or test")
    .option("--fold <fold>", "the fold that --split refers to, such as 2 or shuffled:2")
    .optionsGroup("Options:");

export const schemeOption = () =>
  new Option("--scheme <name|file>", "the tasks and labels: a corpus's name, or a JSON or YAML file");

export const warn = (message: string): void => console.error(`ere: warning: ${message}`);

/** The options for `readDocuments`, from a command's, with warnings sent to standard error. */
export function readOptions({
  from,
  split,
  fold,
}: Pick<ReadOptions, "from" | "split" | "fold">): ReadOptions {
  return { from, split, fold, onWarning: warn };
}
