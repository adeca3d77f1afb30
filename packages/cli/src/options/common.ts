import { Option } from "@commander-js/extra-typings";
import { addNames, numberParser } from "./parsers.ts";

export const tasksOption = (fallback: string) =>
  new Option("--tasks <a,b>", `only these tasks (default: ${fallback})`).argParser(addNames);

export const schemeOption = () =>
  new Option("--scheme <name|file>", "the tasks and labels: a corpus's name, or a JSON or YAML file");

export const seedOption = () =>
  new Option("--seed <number>", "the seed of every random choice (default: 0)").argParser(
    numberParser("a whole number from 0 to 2^32 - 1", (value) => value >>> 0 === value),
  );
