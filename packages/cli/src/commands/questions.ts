import type { Command, OptionValues } from "@commander-js/extra-typings";
import { schemeOption } from "../options/common.ts";
import { numberParser } from "../options/parsers.ts";
import { readingCommand, readOptions } from "../options/reading.ts";
import { withServerOptions } from "../options/server.ts";

const INPUT =
  "texts in any format, or graphs that ere extract wrote: files, folders, or - for standard input";

const help = (...examples: string[]): string => `
Texts are extracted first, and graphs are used as they are. The first run downloads a sentence encoder of 23 MB.
Exit status 3: some documents could not be read or extracted, so the answer may lack what they tell.

Examples:
${examples.map((example) => `  ${example}`).join("\n")}`;

const MCP_HELP = `
It offers the tools extract, why, timeline and causes over standard input and output, and writes no file but its cache.
A path that leads out of the folders, also through a link, is refused. With no folder, only texts can be given.

Example:
  ere mcp reports`;

const withModels = <Options extends OptionValues>(command: Command<[], Options>) =>
  withServerOptions(command)
    .option("--model <model>", "the model that extracts texts, as in ere extract (default: builtin)")
    .option("--encoder <folder>", "a copy of the sentence encoder, for a machine with no network")
    .option("--no-cache", "neither use nor keep finished extractions");

const questionCommand = (program: Command, name: string) =>
  withModels(readingCommand(program, name))
    .option("--json", "print the whole answer as JSON")
    .option("--all", "print the whole answer, and not only its start")
    .option("--date <date>", "when the text was written, for documents with no date, such as 2024-03-05")
    .addOption(schemeOption());

const actions = () => import("../actions/questions.ts");

export function addWhyCommand(program: Command): void {
  questionCommand(program, "why")
    .description("say what led to the event that a question means, with quotations")
    .argument("<question>", "in your own words, in quotes")
    .argument("<input...>", INPUT)
    .addHelpText("after", help('ere why "Why did checkout stop working?" report.md'))
    .action(async (question, inputs, options) =>
      (await actions()).printWhy(question, inputs, { ...options, read: readOptions(options) }),
    );
}

export function addTimelineCommand(program: Command): void {
  questionCommand(program, "timeline")
    .description("merge the events of all the documents into one timeline")
    .argument("<input...>", INPUT)
    .addHelpText("after", help("ere timeline articles", "ere timeline graphs.jsonl --json"))
    .action(async (inputs, options) =>
      (await actions()).printTimeline(inputs, { ...options, read: readOptions(options) }),
    );
}

export function addCausesCommand(program: Command): void {
  questionCommand(program, "causes")
    .description("group the causes that recur across the documents")
    .argument("<input...>", INPUT)
    .option(
      "--similarity <number>",
      "how alike the causes of one group are: higher gives narrower groups (default: 0.55)",
      numberParser("a number from 0.1 to 1", (value) => value >= 0.1 && value <= 1),
    )
    .addHelpText("after", help("ere causes postmortems", "ere causes graphs.jsonl --json"))
    .action(async (inputs, options) =>
      (await actions()).printCauses(inputs, { ...options, read: readOptions(options) }),
    );
}

export function addMcpCommand(program: Command): void {
  withModels(program.command("mcp"))
    .description("offer extract, why, timeline and causes to an agent, by the Model Context Protocol")
    .argument("[folder...]", "the only folders that it may read")
    .addHelpText("after", MCP_HELP)
    .action(async (folders, options) => (await import("../actions/mcp.ts")).serve(folders, options));
}
