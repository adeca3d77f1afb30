import type { Device } from "@erekit/python-env";
import type { ClassifierSettings, LanguageModelSettings } from "@erekit/store";

export interface Machine {
  readonly python: string;
  readonly device: Device;
}

export interface Trained {
  /** Holds the finished weights, as the model folder will. */
  readonly folder: string;
  readonly files: readonly string[];
  /** The settings particular to its kind. */
  readonly settings:
    | Pick<LanguageModelSettings, "version" | "kind" | "method" | "template">
    | Pick<ClassifierSettings, "version" | "kind" | "window" | "tagger" | "details" | "corpusHeads">;
  /** For the model folder's record. */
  readonly record: Readonly<Record<string, unknown>>;
}

/** One kind of model's part of `train`. Making it checks the plan; nothing slow has happened yet. */
export interface Trainer {
  readonly needs: "llamafactory" | "onnx";
  /** Trains in a folder of its own, resuming what an earlier run left there. Of several nodes, only the first gets a result. */
  run(folder: string, machine: Machine): Promise<Trained | undefined>;
}

/** What a training goes through, over all its epochs. */
export interface Workload {
  readonly examples: number;
  readonly tokens: number;
  readonly steps: number;
}

export function repeatPass(
  { examples, tokens }: Omit<Workload, "steps">,
  passes: number,
  steps: number,
): Workload {
  return { examples: Math.round(examples * passes), tokens: Math.round(tokens * passes), steps };
}
