import { Option } from "@commander-js/extra-typings";
import type { ReadOptions } from "erekit";

// Names are not listed from the registries, since loading those would slow `ere --help`.
// A wrong name gets the list.

export const fromOption = () =>
  new Option("--from <format>", "the input's format, such as maven-ere or timeml (default: recognised)");

export const splitOption = () =>
  new Option("--split <name>", "only this split of a corpus, such as train, dev or test");

export const foldOption = () =>
  new Option("--fold <fold>", "the fold that --split refers to, such as 2 or shuffled:2");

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
