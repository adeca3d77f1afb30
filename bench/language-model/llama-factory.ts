import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Reply, type Request, silentReporter } from "@erekit/ere-types";
import { promptMessages } from "@erekit/prompts";
import { detectDevice, ensurePython, runUv } from "@erekit/python-env";
import type { Job } from "@erekit/runner-llamafactory";
import { jsonLines, writeOutput } from "@erekit/store";
import { parse } from "yaml";
import { type Cost, measureProcess } from "../harness/index.ts";
import { scaled, shipped } from "./questions.ts";

export const LONGEST_ANSWER = 256;
/** `llamafactory-cli train`. Importing the job's script changes nothing but the pickler that crashes on Python 3.14. */
const STOCK = ["-c", "import run_trainer; from llamafactory.cli import main; main()", "train"];
/** Its prediction imports these for metrics that are not used here. */
const FOR_PREDICTION = ["jieba", "nltk", "rouge-chinese"];

const interpreter = (): Promise<string> => ensurePython("llamafactory", { reporter: silentReporter });

/** Runs the job's config with changes, on the CPU, and leaves out the time that it takes to start. */
async function run(
  job: Job,
  program: readonly string[],
  stage: "train" | "predict",
  changes: object,
): Promise<Cost> {
  const python = await interpreter();
  const config = {
    ...parse(await readFile(join(job.folder, "train.yaml"), "utf8")),
    ...{ use_cpu: true, bf16: (await detectDevice(python)).bfloat16, disable_gradient_checkpointing: true },
    ...changes,
  };
  await writeFile(join(job.folder, "bench.yaml"), JSON.stringify(config));
  const env = { PYTHONPATH: join(job.folder, "extras"), THP_MEM_ALLOC_ENABLE: "1" };
  const whole = await measureProcess([python, ...program, "bench.yaml"], { cwd: job.folder, env });
  const results = JSON.parse(await readFile(join(job.output, `${stage}_results.json`), "utf8"));
  return scaled(whole, results[`${stage}_runtime`] / whole.wall);
}

export const train = (job: Job): Promise<Cost> =>
  run(job, job.shared ? job.command.slice(0, -1) : STOCK, "train", {
    adapter_name_or_path: shipped.folder,
    save_strategy: "no",
  });

/** Greedy answers of the job's adapter, by `do_predict`. */
export async function predict(
  job: Job,
  requests: readonly Request[],
): Promise<{ cost: Cost; replies: Reply[] }> {
  const target = ["--python", await interpreter(), "--target", join(job.folder, "extras")];
  await runUv(["pip", "install", ...target, ...FOR_PREDICTION], {
    job: "Installing what prediction needs",
    log: join(job.folder, "extras.log"),
  });
  const rows = requests.map(({ prompt }) => ({
    messages: [...promptMessages(prompt), { role: "assistant", content: "unknown" }],
  }));
  await writeOutput(join(job.folder, "train.jsonl"), jsonLines(rows));
  const cost = await run(job, STOCK, "predict", {
    ...{ do_train: false, do_predict: true, predict_with_generate: true, adapter_name_or_path: job.output },
    ...{ dataset: null, eval_dataset: "erekit", per_device_eval_batch_size: 8, cutoff_len: 4096 },
    ...{ do_sample: false, max_new_tokens: LONGEST_ANSWER },
  });
  const lines = (await readFile(join(job.output, "generated_predictions.jsonl"), "utf8")).trim().split("\n");
  const replies = requests.map(
    ({ id }, at): Reply => ({ id, text: JSON.parse(lines[at] as string).predict, finish: "stop" }),
  );
  return { cost, replies };
}
