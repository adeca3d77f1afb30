import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { CommandUnknownOpts, Option } from "@commander-js/extra-typings";

const OUTPUTS = ["output", "html"];
/** The options whose value may be a path. */
const TAKES_PATH = /<[^>]*(?:file|path|model|folder)|--(?:method|against) /;

/** Before any command runs, refuses an output that one of its arguments or other options would read. */
export async function guardOutputs(command: CommandUnknownOpts): Promise<void> {
  const valuesOf = (options: readonly Option[] = []): string[] =>
    options
      .flatMap((option) => command.getOptionValue(option.attributeName()))
      .filter((value) => typeof value === "string");
  const paths = Object.groupBy(
    command.options.filter(({ flags }) => TAKES_PATH.test(flags)),
    (option) => (OUTPUTS.includes(option.attributeName()) ? "written" : "read"),
  );
  const named = [...command.args, ...valuesOf(paths.read)];
  const documents = valuesOf(paths.read?.filter(({ flags }) => flags.includes("<path")));
  for (const output of valuesOf(paths.written).filter((path) => existsSync(path))) {
    const { refuseInputs } = await import("@erekit/store");
    // A folder of documents, such as examples, is read whole.
    const isInside = documents.some((folder) => resolve(output).startsWith(resolve(folder) + sep));
    await refuseInputs(output, isInside ? [output] : named);
  }
}
