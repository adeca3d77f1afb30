import { type Command, Option } from "@commander-js/extra-typings";
import { schemeOption, seedOption, tasksOption } from "../options/common.ts";
import { withAskingOptions } from "../options/method.ts";
import { numberParser, parseCount } from "../options/parsers.ts";
import { readingCommand, readOptions } from "../options/reading.ts";
import { withServerOptions } from "../options/server.ts";
import { reporter, warn } from "../print/terminal-reporter.ts";

const EXTRACT_HELP = `
At a terminal it prints a summary; piped, or with -o, JSON Lines.
Finished work is cached, so a job that was stopped goes on when the same command is run again.
Exit status 3: some records, documents or questions failed, and are named in the output's "problems".

Examples:
  ere extract story.txt
  ere extract test.jsonl --model llmere-small --tasks causal -o predicted.jsonl
  ere extract reports.csv --server http://localhost:8000 --shard 1/4 -o part-1.jsonl
  ere extract test.jsonl --answers answers.jsonl`;

const PROMPTS_HELP = `
Each line has an id and chat messages. Write each answer as {"id", "text"}, and give the file to
ere extract --answers with the same input and options.

Example:
  ere prompts test.jsonl --tasks causal -o questions.jsonl`;

const askingCommand = (program: Command, name: string, defaultModel: string) =>
  withAskingOptions(readingCommand(program, name))
    .argument("<input...>", "files, folders, or - for standard input")
    .option("-o, --output <file>", "the file to write (default: standard output)")
    .option(
      "--model <model>",
      `builtin, llmere-small, a folder from ere train, hf:owner/name or a .gguf file (default: ${defaultModel})`,
    )
    .addOption(tasksOption("all that the model knows"))
    .option("--limit <number>", "only the first so many documents", parseCount)
    .option("--shard <i/n>", "only every nth document, from the ith, such as 2/8")
    .option("--date <date>", "when the text was written, for documents with no date, such as 2024-03-05")
    .addOption(schemeOption())
    .addOption(seedOption());

export function addExtractCommand(program: Command): void {
  withServerOptions(askingCommand(program, "extract", "builtin"))
    .description("find the events of each document, and how they relate")
    .option(
      "--min-confidence <number>",
      "keep relations at least this likely (default: the model's own thresholds)",
      numberParser("a number from 0.01 to 1", (value) => value >= 0.01 && value <= 1),
    )
    .option("--repair", "drop relations that contradict more confident ones (default, except under a preset)")
    .option("--no-repair", "keep them")
    .addOption(
      new Option(
        "--answers <file>",
        "run no model, and read the answers to ere prompts from this file",
      ).conflicts("server"),
    )
    .option("--no-cache", "neither use nor keep finished work")
    .addOption(
      new Option("--dry-run", "count the documents, requests and tokens, and ask nothing").conflicts(
        "answers",
      ),
    )
    .option("--html <file>", "also write a page that shows the graphs")
    .option("--summary", "print the summary even when not at a terminal")
    .addOption(new Option("--all", "print the summary with every event and link").implies({ summary: true }))
    .addHelpText("after", EXTRACT_HELP)
    .action(async (inputs, { dryRun, ...options }) => {
      const { printEstimate, writeGraphs } = await import("../actions/extract.ts");
      await (dryRun ? printEstimate : writeGraphs)(inputs, {
        ...options,
        read: readOptions(options),
        reporter,
      });
    });
}

export function addPromptsCommand(program: Command): void {
  askingCommand(program, "prompts", "any chat model")
    .description("write the questions that a language model would get")
    .addHelpText("after", PROMPTS_HELP)
    .action(async (inputs, options) => {
      const { prompts } = await import("../actions/prompts.ts");
      const onUnreadable = (message: string): void => {
        warn(message);
        process.exitCode = 3;
      };
      await prompts(inputs, { ...options, read: readOptions(options), reporter, onUnreadable });
    });
}
