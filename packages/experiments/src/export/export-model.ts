import { basename, join, resolve } from "node:path";
import { EreError, type Reporter, silentReporter } from "@erekit/ere-types";
import { fillFolder, openBaseModel, readLora, writeOutput } from "@erekit/store";
import { findModel } from "erekit";
import { TARGETS } from "./targets.ts";

export interface ExportOptions {
  readonly target: keyof typeof TARGETS;
  /** Add the adapter into the base's weights. For Ollama it always is. */
  readonly merged?: boolean | undefined;
  /** A new or empty folder. */
  readonly output: string;
  readonly reporter?: Reporter | undefined;
}

export interface Exported {
  /** The commands that serve it, each as its words. */
  readonly commands: readonly (readonly string[])[];
  /** Where it then answers, and to what name. */
  readonly url: string;
  readonly name: string;
}

/** Writes a trained language model as a server loads it. The folder appears whole or not at all. */
export async function exportModel(model: string, options: ExportOptions): Promise<Exported> {
  const { merged = false, reporter = silentReporter } = options;
  const { tuned } = await findModel(model);
  if (tuned?.settings.kind !== "language-model") {
    const kind = tuned
      ? "a classifier, which no such server runs"
      : "not trained by erekit, so serve it as it is";
    throw new EreError(
      "usage",
      `${model} is ${kind}. Give a language model from ere train, or llmere-small.`,
    );
  }
  const target = TARGETS[options.target];
  const source = {
    base: await openBaseModel(tuned.settings.base, reporter),
    folder: tuned.folder,
    lora: await readLora(tuned.folder),
    template: tuned.settings.template,
    merged,
    name:
      basename(tuned.folder)
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "erekit",
    output: resolve(options.output),
  };
  await fillFolder(options.output, async (partial) => {
    for await (const [name, content] of target.files(source)) {
      reporter.progress(`Writing ${name}`);
      await writeOutput(join(partial, name), content);
    }
  });
  return { commands: target.commands(source), url: target.url, name: source.name };
}
