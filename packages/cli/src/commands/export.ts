import { type Command, Option } from "@commander-js/extra-typings";
import { reporter } from "../print/terminal-reporter.ts";

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("write a trained language model for vLLM, llama.cpp or Ollama")
    .argument("<model>", "a folder from ere train, or llmere-small")
    .addOption(
      new Option("--for <server>", "what will load it")
        .choices(["vllm", "llama.cpp", "ollama"] as const)
        .makeOptionMandatory(),
    )
    .option("--merged", "add the adapter into the base's weights (always, for Ollama)")
    .requiredOption("-o, --output <folder>", "a new folder to write")
    .addHelpText("after", "\nExample:\n  ere export my-llmere --for llama.cpp --merged -o served")
    .action(async (model, options) => {
      const { exportModel } = await import("@erekit/experiments");
      const { commands, url, name } = await exportModel(model, { ...options, target: options.for, reporter });
      const use = ["ere", "extract", "INPUT", "--model", model, "--server", url, "--served-as", name];
      reporter.clear();
      const { print } = await import("../print/print.ts");
      await print(
        ["# To serve it:", ...commands.map(commandLine), "# To use it:", commandLine(use)].join("\n"),
      );
    });
}

function commandLine(words: readonly string[]): string {
  const quote = (word: string): string =>
    process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : quote(word))).join(" ");
}
