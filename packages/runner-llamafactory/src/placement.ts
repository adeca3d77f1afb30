import type { Extra } from "@erekit/python-env";
import type { Config, DataSize, JobOptions } from "./job.ts";
import { estimateMemory } from "./memory.ts";

/** Where a job runs, and how the model is made to fit there. */
export interface Placement {
  readonly gpu: boolean;
  /** On each node. */
  readonly processes: number;
  /** On all nodes. */
  readonly workers: number;
  readonly usesTorchrun: boolean;
  /** The keys that a checkpoint depends on. */
  readonly fitting: Config;
  readonly extras: readonly Extra[];
  readonly description: string;
}

const QLORA = { quantization_method: "bnb", quantization_bit: 4, upcast_layernorm: true };

/** Half precision if the model fits one GPU, else QLoRA if that does, and else the weights shared out. */
export function placeJob(options: JobOptions, data: DataSize): Placement {
  const { device, scale, overrides = {} } = options;
  const gpu = device.gpu && !overrides.use_cpu;
  const processes = scale.processes ?? (gpu ? device.memories.length : 1);
  const workers = processes * (scale.nodes ?? 1);
  const memory = !gpu ? Infinity : scale.gpuMemory ? scale.gpuMemory * 2 ** 30 : Math.min(...device.memories);

  const batchTokens = data.longestRow * Number(overrides.per_device_train_batch_size ?? 1);
  const need = estimateMemory(options.network, Number(overrides.lora_rank ?? options.rank), batchTokens);
  const fits = (weights: number): boolean => weights + need.work <= memory;
  const isUsersChoice = Boolean(overrides.deepspeed || overrides.fsdp) || "quantization_bit" in overrides;
  const mustShard = !isUsersChoice && workers > 1 && !fits(need.quantizedWeights);
  const stage = scale.deepspeed ?? (mustShard ? 3 : undefined);
  const quantizes = !isUsersChoice && stage !== 3 && !fits(need.weights);

  const fitting: Config = { ...(quantizes && QLORA), ...(stage && { deepspeed: deepspeedConfig(stage) }) };
  const { deepspeed, quantization_bit, quantization_method = "bnb" } = { ...fitting, ...overrides };
  const held = quantizes ? need.quantizedWeights : need.weights / (stage === 3 ? workers : 1);
  const gigabytes = (bytes: number): number => Math.round(bytes / 2 ** 30);
  const description = [
    gpu ? `${workers} GPU${workers > 1 ? "s" : ""} of ${gigabytes(memory)} GB` : "the CPU",
    !gpu && workers > 1 && `in ${workers} processes`,
    quantization_bit && `with QLoRA (${quantization_bit} bits)`,
    deepspeed && "through DeepSpeed",
    !isUsersChoice && !fits(held) && `though it may need ${gigabytes(held + need.work)} GB`,
  ];
  return {
    gpu,
    processes,
    workers,
    // LLaMA-Factory refuses to start alone where it sees several GPUs.
    usesTorchrun: workers > 1 || Boolean(deepspeed) || (gpu && device.memories.length > 1),
    fitting,
    extras: [
      ...(quantization_bit && quantization_method === "bnb" ? (["bitsandbytes"] as const) : []),
      ...(deepspeed ? (["deepspeed"] as const) : []),
    ],
    description: description.filter(Boolean).join(", "),
  };
}

/** Transformers fills in each `auto` from the trainer's own keys. */
function deepspeedConfig(stage: 2 | 3): Config {
  return {
    train_batch_size: "auto",
    train_micro_batch_size_per_gpu: "auto",
    gradient_accumulation_steps: "auto",
    gradient_clipping: "auto",
    bf16: { enabled: "auto" },
    fp16: { enabled: "auto" },
    zero_allow_untested_optimizer: true,
    // Without gathering, each process would save only its share of the adapter.
    zero_optimization: { stage, ...(stage === 3 && { stage3_gather_16bit_weights_on_model_save: true }) },
  };
}
