import type { CommandUnknownOpts } from "@commander-js/extra-typings";

/** The libraries' names for the options whose flags have other names. */
const RENAMED = new Map([
  ["maxTokens", "trainingTokens"],
  ["set", "llamaFactory"],
]);

let flags = new Map<string, string>();

/** From now on, messages are about this command's flags. */
export function useFlagsOf({ options }: CommandUnknownOpts): void {
  const named = options.filter(({ negate }) => !negate);
  flags = new Map(
    named.map((one) => [RENAMED.get(one.attributeName()) ?? one.attributeName(), `--${one.name()}`]),
  );
}

/** A library writes `minConfidence` or `from: text`, in backticks. The user typed --min-confidence or --from text. */
export function nameFlags(message: string): string {
  return message.replace(/`(\w+)(?::( [^`]+))?`/g, (whole, name: string, value = "") =>
    flags.has(name) ? flags.get(name) + value : whole,
  );
}
