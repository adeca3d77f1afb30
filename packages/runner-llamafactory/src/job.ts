import type { Device } from "@erekit/python-env";
import type { BaseReference } from "@erekit/store";

export const DATA_FILE = "train.jsonl";
export const CONFIG_FILE = "train.yaml";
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

export interface JobOptions extends Hyperparameters {
  readonly base: BaseReference;
  /** The base model's hidden size. */
  readonly width: number;
  /** The folder of an adapter to train further. */
  readonly adapter?: string | undefined;
  /** LLaMA-Factory's name for the chat template. */
  readonly template: string;
  /** Absent when the job will run on some other machine. */
  readonly device?: Device | undefined;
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
  /** The arguments to `python`, in the job's folder. */
  readonly command: readonly string[];
}
