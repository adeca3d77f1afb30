import { type Config, type DataSize, type JobOptions, START_ADAPTER } from "./job.ts";
import type { Placement } from "./placement.ts";
import { scheduleConfig } from "./schedule.ts";

const DATASET = "erekit";

/** Naming any column or tag resets the ones left out, so all are named. */
export function datasetInfo(fileName: string): object {
  return {
    [DATASET]: {
      file_name: fileName,
      formatting: "sharegpt",
      columns: { messages: "messages" },
      tags: {
        role_tag: "role",
        content_tag: "content",
        user_tag: "user",
        assistant_tag: "assistant",
        system_tag: "system",
      },
    },
  };
}

const PAPER_CUTOFF = 2048;
const SMALL_MODEL_WIDTH = 1024;

/** The keys that decide what is learnt. */
export function learningConfig(options: JobOptions, data: DataSize, { workers, fitting }: Placement): Config {
  const { template } = options;
  return {
    model_name_or_path: options.base.name.replace(/^hf:/, ""),
    model_revision: options.base.revision,
    adapter_name_or_path: options.adapter && START_ADAPTER,
    stage: "sft",
    do_train: true,
    finetuning_type: "lora",
    lora_target: "all",
    lora_rank: options.rank,
    dataset: DATASET,
    dataset_dir: ".",
    template: template.name,
    default_system: template.defaultSystem ?? "",
    // It then puts Qwen 3's empty thought in the prompt, where we have it, and not in the answer.
    enable_thinking: false,
    // Past this length LLaMA-Factory cuts a row without a word.
    cutoff_len: Math.max(PAPER_CUTOFF, data.longestRow + 1),
    ...scheduleConfig({ ...options, workers }, data),
    learning_rate: options.learningRate,
    lr_scheduler_type: "cosine",
    // Below 1, it is a share of all the steps.
    warmup_steps: 0.03,
    seed: options.seed,
    ...fitting,
  };
}

/** The keys that decide only how it runs, and so may change between a kill and the resume. */
export function runningConfig(
  { device, network, maxSteps, overrides }: JobOptions,
  { gpu, usesTorchrun, extras }: Placement,
): Config {
  // Told to use the CPU, Accelerate leaves DeepSpeed out. Left alone, DeepSpeed finds the CPU itself.
  const onCpu = !gpu && !extras.includes("deepspeed");
  return {
    use_cpu: onCpu,
    bf16: device.bfloat16 && (device.gpu ? gpu : onCpu) && !overrides?.fp16,
    fp16: gpu && !device.bfloat16,
    ddp_backend: usesTorchrun && !gpu ? "gloo" : undefined,
    // The other processes wait while the first one tokenizes, by default for only half an hour.
    ddp_timeout: usesTorchrun ? 6 * 3600 : undefined,
    // The cache's key knows nothing of how our scripts encode a row.
    overwrite_cache: true,
    // Flash attention cannot take the mask of a shared row.
    flash_attn: "sdpa",
    // Recomputing activations costs a third more time, and a CPU has the memory to keep a small model's.
    disable_gradient_checkpointing: network.hidden_size < SMALL_MODEL_WIDTH && !gpu,
    logging_steps: 1,
    save_steps: Math.min(20, Math.ceil((maxSteps ?? Infinity) / 4)),
    save_total_limit: 2,
    report_to: "none",
  };
}

/** The paper's rate suits its 8B models, and a small one needs more. */
export function defaultLearningRate(width: number): number {
  return width < SMALL_MODEL_WIDTH ? 8e-4 : 2e-4;
}
