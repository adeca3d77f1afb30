import { Command, type CommandUnknownOpts, Help } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { addCheckCommand } from "./commands/check.ts";
import { addConvertCommand } from "./commands/convert.ts";
import { addExplainCommand } from "./commands/explain.ts";
import { addExportCommand } from "./commands/export.ts";
import { addExtractCommand, addPromptsCommand } from "./commands/extract.ts";
import { addFuseCommand } from "./commands/fuse.ts";
import { addPrepareCommand } from "./commands/prepare.ts";
import { addCausesCommand, addMcpCommand, addTimelineCommand, addWhyCommand } from "./commands/questions.ts";
import { addRateCommand } from "./commands/rate.ts";
import { addReportCommand } from "./commands/report.ts";
import { addRunCommand } from "./commands/run.ts";
import { addScoreCommand } from "./commands/score.ts";
import { addTrainCommand } from "./commands/train.ts";
import { guardOutputs } from "./guard-outputs.ts";
import { useFlagsOf } from "./print/name-flags.ts";
import { reporter } from "./print/terminal-reporter.ts";

const HELP = `
Exit status: 0 done; 1 failed; 2 wrong usage or unreadable input; 3 finished, with some work failed and named.

Examples:
  ere extract story.txt
  ere extract reports.csv -o graphs.jsonl --html graphs.html
  ere why "Why did the pump fail?" graphs.jsonl
  ere score predicted.jsonl --gold gold.jsonl`;

const GROUPS = {
  "Find relations:": [addExtractCommand, addPromptsCommand, addExplainCommand],
  "Ask questions:": [addWhyCommand, addTimelineCommand, addCausesCommand, addMcpCommand],
  "Work with documents:": [addReportCommand, addConvertCommand, addCheckCommand],
  "Measure:": [addScoreCommand, addRunCommand, addRateCommand],
  "Make a model:": [addTrainCommand, addPrepareCommand, addFuseCommand, addExportCommand],
};

/** Every command, with its options. What a command needs for its work is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command("ere")
    .description("Find how the events of a document relate, and why.")
    .version(manifest.version)
    .configureHelp({ groupItems: ownOptionsFirst })
    .addHelpText("after", HELP)
    .hook("preAction", (_, command) => useFlagsOf(command))
    .configureOutput({ outputError: (message) => reporter.note(message.trimEnd()) })
    .hook("preAction", (_, command) => guardOutputs(command))
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const addTo of commands) addTo(program);
  }
  program.commandsGroup("Help:").helpCommand(true);
  requireOptionsLast(program);
  return program;
}

const ownOptionsFirst: Help["groupItems"] = (...items) => {
  const groups = [...new Help().groupItems(...items)];
  return new Map(groups.sort(([a], [b]) => Number(b === "Options:") - Number(a === "Options:")));
};

/** Commander looks for missing options before unknown ones, so `--glod` would get no "Did you mean --gold?". */
function requireOptionsLast(command: CommandUnknownOpts): void {
  for (const option of command.options.filter(({ mandatory }) => mandatory)) {
    option.makeOptionMandatory(false);
    command.hook("preAction", () => {
      if (command.getOptionValue(option.attributeName()) === undefined)
        command.error(`error: required option '${option.flags}' not specified`);
    });
  }
  command.commands.forEach(requireOptionsLast);
}
