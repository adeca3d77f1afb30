import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  claimOutput,
  readModelSettings,
  refuseStrangers,
} from "@erekit/store";

/** Where a model folder keeps its training's data, log and checkpoints. */
export const WORK_FOLDER = "training";

/** The names that our models share with other tools' files. */
const COMMON_NAMES = [
  ...["model.json", "config.json", "tokenizer.json", "tokenizer_config.json", "encoder.onnx"],
  ...[ADAPTER_CONFIG, ADAPTER_WEIGHTS],
];

/** Holds a folder for one job's model. It may replace a model of ours, whole or unfinished, and nothing else. */
export async function claimModelFolder(folder: string, nodeRank = 0): Promise<AsyncDisposable> {
  const hasModel = await readModelSettings(folder).then(Boolean, () => false);
  if (!hasModel && !existsSync(join(folder, WORK_FOLDER, "train.log"))) refuseStrangers(folder, COMMON_NAMES);
  const isNew = !existsSync(folder);
  const claim = await claimOutput(join(folder, `node-${nodeRank}`), folder);
  return {
    async [Symbol.asyncDispose]() {
      await claim[Symbol.asyncDispose]();
      // A job that wrote nothing leaves nothing. Only an empty folder can be removed so.
      if (isNew) await rmdir(folder).catch(() => {});
    },
  };
}
