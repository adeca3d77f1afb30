import { type Command, InvalidArgumentError, Option, type OptionValues } from "@commander-js/extra-typings";
import { addNames, parseCount } from "./parsers.ts";

const RATIONALES = ["coreference", "chains", "sentences"] as const;

function parseRationales(written: string): (typeof RATIONALES)[number][] {
  const names = addNames(written);
  if (written === "none") return [];
  if (names.every((name) => RATIONALES.some((known) => known === name)))
    return RATIONALES.filter((known) => names.includes(known));
  throw new InvalidArgumentError(`Give none, or some of ${RATIONALES.join(", ")}.`);
}

/** Adds the options that choose a language model's questions. A tuned model has its own. */
export const withMethodOptions = <Args extends unknown[], Options extends OptionValues>(
  command: Command<Args, Options>,
) =>
  command
    .optionsGroup("Method, for a language model:")
    .option(
      "--method <name>",
      "one-pass, llmere, psaci, pairwise, whole-document, or a module such as ./mine.mjs " +
        "(default: one-pass for an untuned model on plain text, and otherwise llmere)",
    )
    .addOption(
      new Option("--preset <name>", "LLMERE as published, or as its authors' code has it").choices([
        "paper",
        "authors",
      ] as const),
    )
    .addOption(
      new Option(
        "--layout <layout>",
        "read the document once, or with every question (default: shared)",
      ).choices(["shared", "paper"] as const),
    )
    .option("--wording <name|file>", "one of the method's wordings, or a YAML or JSON file of changes")
    .option(
      "--partition <number>",
      "the most candidates of one question (default: 30 for llmere)",
      parseCount,
    )
    .option("--no-partition", "ask about all candidates at once")
    .option(
      "--rationales <a,b>",
      "none, or some of coreference, chains and sentences (default: the method's)",
      parseRationales,
    )
    .option("--rationales-first", "put rationales before the answer")
    .option("--tasks-at-once", "ask one question for all tasks")
    .option("--greedy", "decode greedily, with no grammar, confidence or threshold")
    .optionsGroup("Options:");

/** Adds those, and the ways to prompt that need no training. */
export const withAskingOptions = <Args extends unknown[], Options extends OptionValues>(
  command: Command<Args, Options>,
) =>
  withMethodOptions(command)
    .optionsGroup("Method, for a language model:")
    .option("--examples <path...>", "labelled documents to draw worked examples from")
    .option("--shots <number>", "worked examples for each question (default: 5 with --examples)", parseCount)
    .option("--chain-of-thought", "have the model reason before it answers")
    .option("--explain", "have the model write its rationales, and check each")
    .option(
      "--max-answer-tokens <number>",
      "the longest answer that is written freely (default: the method's)",
      parseCount,
    )
    .option(
      "--shortlist <number>",
      "ask only about so many partners of each event, picked by a classifier",
      parseCount,
    )
    .option("--classifier <model>", "the classifier that picks them (default: builtin)")
    .optionsGroup("Options:");
