import { EreError } from "@erekit/ere-types";
import type { Config, DataSize } from "./job.ts";

/** Keys that may only be as erekit has them, by the reason. */
const FIXED = {
  "the model folder records the base, so choose it with `base`": [
    "model_name_or_path",
    "model_revision",
    "adapter_name_or_path",
    "adapter_folder",
  ],
  "extraction would prompt the model with other tokens than it was trained on": [
    "template",
    "default_system",
    "enable_thinking",
    "add_tokens",
    "add_special_tokens",
    "new_special_tokens_config",
    "split_special_tokens",
  ],
  "it would train on other data than the model folder records": ["dataset", "dataset_dir", "tokenized_path"],
  "each run has its own folder, and resumes by itself": ["output_dir", "resume_from_checkpoint"],
  "extraction applies one plain LoRA adapter to the unchanged base": [
    "stage",
    "do_train",
    "finetuning_type",
    "use_dora",
    "additional_target",
    "resize_vocab",
    "create_new_adapter",
    "pissa_init",
    "rope_scaling",
    "train_from_scratch",
    "mixture_of_depths",
  ],
};

const FIXED_FOR_SHARED_ROWS = {
  "it would replace the mask or the loss that keeps a shared row's questions apart. Use `layout: paper`": [
    "packing",
    "neat_packing",
    "mask_history",
    "train_on_prompt",
    "flash_attn",
    "shift_attn",
    "use_unsloth",
    "enable_liger_kernel",
    "label_smoothing_factor",
    "use_dft_loss",
    "use_asft_loss",
    "use_eaft_loss",
  ],
};

/** Such as `hf_hub_token` and `swanlab_api_key`. */
const SECRET_KEY = /hub_token$|_api_key$|_secret$/;

/** Refuses the keys that would break a guarantee without a word. LLaMA-Factory checks the rest itself. */
export function checkOverrides(overrides: Config, ours: Config, data: DataSize): void {
  const secret = Object.keys(overrides).find((key) => SECRET_KEY.test(key) && overrides[key]);
  if (secret) {
    throw new EreError(
      "usage",
      `LLaMA-Factory's ${secret} would be written into the config and the model folder, which get shared. ` +
        "Give it in the environment, as with HF_TOKEN.",
    );
  }
  const refuse = (key: string, reason: string): never => {
    throw new EreError(
      "usage",
      `LLaMA-Factory's ${key} cannot be ${JSON.stringify(overrides[key])}: ${reason}.`,
    );
  };
  for (const [reason, keys] of Object.entries({ ...FIXED, ...(data.shared && FIXED_FOR_SHARED_ROWS) })) {
    // Turning off what is off already changes nothing.
    const changed = keys.find(
      (key) => key in overrides && overrides[key] !== ours[key] && (overrides[key] || key in ours),
    );
    if (changed) refuse(changed, reason);
  }
  // Packing keeps one position for itself.
  const needed = data.longestRow + (overrides.packing || overrides.neat_packing ? 1 : 0);
  if ("cutoff_len" in overrides && !(Number(overrides.cutoff_len) >= needed))
    refuse("cutoff_len", `rows would be cut. Give at least ${needed}, or leave it out`);
}
