import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { EreError, type Reporter } from "@erekit/ere-types";
import { ensureExtras, runPython } from "@erekit/python-env";
import { followTraining } from "./follow-training.ts";
import type { Job, ScaleOptions } from "./job.ts";

export interface RunJobOptions extends Pick<ScaleOptions, "nodeRank"> {
  readonly python: string;
  readonly reporter: Reporter;
}

/** Trains, from the last whole checkpoint if there is one, and leaves the adapter in `job.output`. */
export async function runJob(job: Job, { python, reporter, nodeRank = 0 }: RunJobOptions): Promise<void> {
  // The trainer writes its results after the adapter.
  const results = join(job.output, "train_results.json");
  if (existsSync(results))
    return reporter.note("Training has already finished with this data and these settings.");

  const env = { ...(await ensureExtras(python, job.extras, reporter)), PET_NODE_RANK: String(nodeRank) };
  const resumed = await dropBrokenCheckpoints(job.output);
  reporter.note(resumed > 0 ? `Resuming from step ${resumed}.` : "Starting the trainer.");
  const log = join(job.folder, nodeRank > 0 ? `train-node-${nodeRank}.log` : "train.log");
  const onLine = followTraining(job.output, reporter);
  await runPython(python, job.command, { job: "Training", cwd: job.folder, env, log, onLine });
  if (nodeRank > 0) return;
  if (!existsSync(results)) throw new EreError("failed", `The trainer ended without an adapter. See ${log}.`);

  for (const name of await listCheckpoints(job.output)) await rm(join(job.output, name), { recursive: true });
}

async function listCheckpoints(output: string): Promise<string[]> {
  return existsSync(output) ? (await readdir(output)).filter((name) => /^checkpoint-\d+$/.test(name)) : [];
}

/** A kill can leave half a checkpoint, which the trainer would try to load. Gives the last whole one's step. */
async function dropBrokenCheckpoints(output: string): Promise<number> {
  let last = 0;
  for (const name of await listCheckpoints(output)) {
    // The state is written last, with the line ends of the system.
    const state = await readFile(join(output, name, "trainer_state.json"), "utf8").catch(() => "");
    if (/\n\}\r?\n$/.test(state)) last = Math.max(last, Number(name.replace("checkpoint-", "")));
    else await rm(join(output, name), { recursive: true, force: true });
  }
  return last;
}
