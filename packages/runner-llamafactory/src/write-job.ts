import { createReadStream, existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  digest,
  digestFiles,
  readJson,
  refuseInputs,
  refuseStrangers,
  writeOutput,
} from "@erekit/store";
import { stringify } from "yaml";
import * as z from "zod";
import {
  CONFIG_FILE,
  type Config,
  DATA_FILE,
  DATA_INFO_FILE,
  type Job,
  type JobOptions,
  SHARED_SCRIPT,
  START_ADAPTER,
  TRAINER_SCRIPT,
} from "./job.ts";
import { launchCommand } from "./launch.ts";
import { learningConfig, runningConfig } from "./lora-config.ts";
import { checkOverrides } from "./overrides.ts";
import { placeJob } from "./placement.ts";
import type { Example } from "./rows.ts";
import { countSteps } from "./schedule.ts";
import { type DataOptions, writeData } from "./write-data.ts";

export type WriteJobOptions = JobOptions & DataOptions;

/** Writes the data, `dataset_info.json`, the LoRA config and the scripts that run them. */
export async function writeJob(
  passes: Iterable<Iterable<Example>>,
  folder: string,
  given: WriteJobOptions,
): Promise<Job> {
  const options = { ...given, overrides: await inlineDeepspeed(given.overrides ?? {}) };
  const { adapter, overrides, scale } = options;
  const copyScript = (name: string): Promise<void> =>
    writeOutput(join(folder, name), createReadStream(new URL(`../python/${name}`, import.meta.url)));
  await refuseInputs(join(folder, DATA_FILE), options.inputs ?? []);
  // The script goes first, and marks the folder as a job's.
  if (!existsSync(join(folder, TRAINER_SCRIPT)))
    refuseStrangers(folder, [DATA_FILE, DATA_INFO_FILE, CONFIG_FILE]);
  await copyScript(TRAINER_SCRIPT);
  const size = await writeData(passes, folder, options);
  // If this job is refused, an earlier job's config must not be left to run on the new data.
  await rm(join(folder, CONFIG_FILE), { force: true });
  const placement = placeJob(options, size);
  const learning = learningConfig(options, size, placement);
  const ours = { ...learning, ...runningConfig(options, placement) };
  checkOverrides(overrides, ours, size);

  const script = size.shared ? SHARED_SCRIPT : TRAINER_SCRIPT;
  if (size.shared) await copyScript(SHARED_SCRIPT);
  const sources = [join(folder, DATA_FILE)];
  if (adapter) {
    for (const name of [ADAPTER_CONFIG, ADAPTER_WEIGHTS]) {
      sources.push(join(adapter, name));
      await writeOutput(join(folder, START_ADAPTER, name), createReadStream(join(adapter, name)));
    }
  }

  // LLaMA-Factory resumes whatever its output folder holds, so other data or settings need another folder.
  const identity = JSON.stringify([
    { ...learning, ...overrides },
    placement.workers,
    await digestFiles(sources),
  ]);
  const output = `run-${digest(identity)}`;
  const command = launchCommand(script, placement, scale);
  await writeOutput(join(folder, CONFIG_FILE), [
    `# In this folder, run: python ${command.join(" ")}\n`,
    scale.master ? "# Run it on every node, with PET_NODE_RANK set to 0, 1 and so on.\n" : "",
    size.shared ? "# Not llamafactory-cli, which would show each question the gold answers before it.\n" : "",
    toPythonYaml({ ...ours, ...overrides, output_dir: output }),
  ]);
  return {
    ...size,
    folder: resolve(folder),
    output: resolve(folder, output),
    steps: countSteps(size, { ...options, workers: placement.workers }),
    placement: placement.description,
    extras: placement.extras,
    command,
  };
}

/** The job runs in another folder, or on another machine, where the file's path would mean nothing. */
async function inlineDeepspeed(overrides: Config): Promise<Config> {
  const { deepspeed } = overrides;
  return typeof deepspeed === "string"
    ? { ...overrides, deepspeed: await readJson(deepspeed, z.looseObject({})) }
    : overrides;
}

/** PyYAML reads YAML 1.1, in which `1e-7` is a string and `1.0e-7` a number. */
function toPythonYaml(config: object): string {
  return stringify(config, { version: "1.1" }).replace(/(?<=: \d)(?=e-\d+$)/gm, ".0");
}
