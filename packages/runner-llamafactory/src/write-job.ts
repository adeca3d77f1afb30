import { createReadStream } from "node:fs";
import { join, resolve } from "node:path";
import { type ChatEncoder, EreError } from "@erekit/ere-types";
import { ADAPTER_WEIGHTS, digest, digestFiles, jsonLines, writeOutput } from "@erekit/store";
import { stringify } from "yaml";
import { fitToBudget } from "./budget.js";
import { CONFIG_FILE, DATA_FILE, type Job, type JobOptions, SHARED_SCRIPT } from "./job.js";
import { datasetInfo, learningConfig, runningConfig } from "./lora-config.js";
import { checkOverrides } from "./overrides.js";
import { type Example, packRows, type Row } from "./rows.js";
import { countSteps } from "./schedule.js";

export interface WriteJobOptions extends JobOptions {
  readonly encoder: ChatEncoder;
  /** The data file ends before it has more tokens than this. */
  readonly budget?: number | undefined;
  /** Files being read, which must not be replaced. */
  readonly inputs?: readonly string[];
}

/** Writes the data, `dataset_info.json`, the LoRA config and, for shared rows, the script that runs them. */
export async function writeJob(
  passes: Iterable<Iterable<Example>>,
  folder: string,
  options: WriteJobOptions,
): Promise<Job> {
  const size = { rows: 0, examples: 0, tokens: 0, longestRow: 0, shared: false };
  function* measuredRows(): Iterable<object> {
    for (const { messages, examples: count, tokens } of rowsOf(passes, options)) {
      size.rows++;
      size.examples += count;
      size.tokens += tokens;
      size.longestRow = Math.max(size.longestRow, tokens);
      size.shared ||= messages[0]?.role === "system";
      yield { messages };
    }
    if (size.rows === 0) throw new EreError("input", "The documents give no example to train on.");
  }
  await writeOutput(join(folder, DATA_FILE), jsonLines(measuredRows()), { inputs: options.inputs ?? [] });
  await writeOutput(join(folder, "dataset_info.json"), [
    JSON.stringify(datasetInfo(DATA_FILE), null, 2),
    "\n",
  ]);

  // LLaMA-Factory resumes whatever its output folder holds, so other data or settings need another folder.
  const { overrides = {} } = options;
  const ours = { ...learningConfig(options, size), ...runningConfig(options) };
  checkOverrides(overrides, ours, size);
  const learning = { ...learningConfig(options, size), ...overrides };
  const sources = [
    join(folder, DATA_FILE),
    ...(options.adapter ? [join(options.adapter, ADAPTER_WEIGHTS)] : []),
  ];
  const output = `run-${digest(JSON.stringify(learning) + (await digestFiles(sources)))}`;

  const command = size.shared
    ? [SHARED_SCRIPT, CONFIG_FILE]
    : ["-m", "llamafactory.cli", "train", CONFIG_FILE];
  if (size.shared) {
    const script = new URL(`../python/${SHARED_SCRIPT}`, import.meta.url);
    await writeOutput(join(folder, SHARED_SCRIPT), createReadStream(script));
  }
  await writeOutput(join(folder, CONFIG_FILE), [
    `# In this folder, run: python ${command.join(" ")}\n`,
    size.shared ? "# Not llamafactory-cli, which would show each question the gold answers before it.\n" : "",
    toPythonYaml({ ...ours, ...overrides, output_dir: output }),
  ]);
  return {
    ...size,
    folder: resolve(folder),
    output: resolve(folder, output),
    steps: countSteps(size, options),
    command,
  };
}

function* rowsOf(
  passes: Iterable<Iterable<Example>>,
  { encoder, budget, seed }: WriteJobOptions,
): Iterable<Row> {
  function* packed(): Iterable<Iterable<Row>> {
    for (const pass of passes) yield packRows(pass, encoder);
  }
  if (budget !== undefined) yield* fitToBudget(packed(), budget, seed);
  else for (const rows of packed()) yield* rows;
}

/** PyYAML reads YAML 1.1, in which `1e-7` is a string and `1.0e-7` a number. */
function toPythonYaml(config: object): string {
  return stringify(config, { version: "1.1" }).replace(/(?<=: \d)(?=e-\d+$)/gm, ".0");
}
