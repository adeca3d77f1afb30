import type { ChatTemplate } from "@erekit/prompts";
import type { Device, Extra } from "@erekit/python-env";
import type { BaseReference, DecoderConfig } from "@erekit/store";

export const DATA_FILE = "train.jsonl";
export const DATA_INFO_FILE = "dataset_info.json";
export const CONFIG_FILE = "train.yaml";
export const TRAINER_SCRIPT = "run_trainer.py";
export const START_ADAPTER = "start-adapter";
export const SHARED_SCRIPT = "train_shared.py";

/** LLaMA-Factory's keys and their values. */
export type Config = Readonly<Record<string, unknown>>;

export interface Hyperparameters {
  readonly rank: number;
  readonly learningRate: number;
  /** Passes over the data file. */
  readonly epochs: number;
  readonly maxSteps?: number | undefined;
  readonly seed: number;
}

/** How a language model's training is spread. */
export interface ScaleOptions {
  /** On each node. Default: one for each GPU. */
  readonly processes?: number | undefined;
  readonly nodes?: number | undefined;
  /** Which of the nodes this is. The first, 0, gets the adapter. */
  readonly nodeRank?: number | undefined;
  /** With several nodes, the first one's `host` or `host:port`. */
  readonly master?: string | undefined;
  /** DeepSpeed's ZeRO stage: 2 shards the optimizer and the gradients, and 3 the weights too. */
  readonly deepspeed?: 2 | 3 | undefined;
  /** Gigabytes on each GPU, which decide between bf16 and QLoRA. Default: what the GPUs have. */
  readonly gpuMemory?: number | undefined;
}

export interface JobOptions extends Hyperparameters {
  readonly base: BaseReference;
  readonly network: DecoderConfig;
  /** The folder of an adapter to train further. */
  readonly adapter?: string | undefined;
  readonly template: ChatTemplate;
  readonly device: Device;
  readonly scale: ScaleOptions;
  /** Laid over the config that erekit writes. */
  readonly overrides?: Config | undefined;
}

export interface DataSize {
  readonly rows: number;
  readonly examples: number;
  readonly tokens: number;
  readonly longestRow: number;
  /** Whether any row has a system turn for its questions to share. */
  readonly shared: boolean;
}

/** A folder that LLaMA-Factory can train from. */
export interface Job extends DataSize {
  readonly folder: string;
  /** Where the checkpoints and the finished adapter go. */
  readonly output: string;
  /** Optimizer steps, from start to end. */
  readonly steps: number;
  /** For people: where and in what precision it trains. */
  readonly placement: string;
  /** The Python packages that it needs besides LLaMA-Factory. */
  readonly extras: readonly Extra[];
  /** The arguments to `python`, in the job's folder. */
  readonly command: readonly string[];
}
