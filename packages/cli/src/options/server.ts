import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { numberParser, parseCount } from "./parsers.ts";

const aboveZero = numberParser("a number above 0", (value) => value > 0 && Number.isFinite(value));
const seconds = numberParser(
  "a number of seconds, above 0 and up to a week's",
  (value) => value > 0 && value <= 604_800,
);

/** The command with the options that send its questions to a server. */
export const withServerOptions = <Args extends unknown[], Options extends OptionValues>(
  command: Command<Args, Options>,
) =>
  command
    .optionsGroup("Server:")
    .option(
      "--server <url>",
      "ask vLLM, llama-server, Ollama or OpenAI; --model is its name for a model, or a folder",
    )
    .option("--served-as <name>", "the server's name for that folder's adapter (default: the folder's name)")
    .option(
      "--key-env <name>",
      "the environment variable with this server's key (default: OPENAI_API_KEY, for OpenAI alone)",
    )
    .addOption(
      new Option("--dialect <name>", "which kind of server it is (default: recognised)").choices([
        "vllm",
        "llama-server",
        "ollama",
        "openai",
      ] as const),
    )
    .option("--concurrency <number>", "the most requests at once (default: by the server)", parseCount)
    .option("--rate <number>", "the most requests a minute (default: no limit)", aboveZero)
    .option("--timeout <seconds>", "how long one answer may take (default: 300)", seconds)
    .option(
      "--patience <seconds>",
      "how long to wait for a server that is down or busy (default: 300)",
      seconds,
    )
    .option("--context <tokens>", "the model's context length (default: what the server says)", parseCount)
    .optionsGroup("Options:");
