import { join } from "node:path";
import { countSteps } from "@erekit/runner-llamafactory";
import { readYaml } from "erekit";
import { createClassifierTrainer } from "../../classifier/classifier-trainer.ts";
import { prepare } from "../../language-model/prepare.ts";
import { planTraining } from "../../plan-training.ts";
import { holdOutDev } from "../../train/train.ts";
import { repeatPass, type Workload } from "../../trainer.ts";
import { savePart } from "../data/part.ts";
import type { Training } from "../stages/training-stage.ts";
import type { Workspace } from "../workspace/workspace.ts";

export interface TrainingSize extends Workload {
  readonly documents: number;
}

/** What a training would learn from. A language model's job is written to `output`. */
export async function measureTraining(
  training: Training,
  output: string,
  workspace: Workspace,
): Promise<TrainingSize> {
  const options = { ...training.options, output };
  const { plan } = await holdOutDev(
    await planTraining([training.documents.path], options, "builtin"),
    options,
  );
  const documents = plan.documents.length;
  if (!training.isDecoder) return { documents, ...(await createClassifierTrainer(plan)).measure() };

  const kept = await savePart(
    plan.documents.map(({ original }) => original),
    workspace,
  );
  const job = await prepare([kept.path], options);
  const config = (await readYaml(join(output, "train.yaml"))) as Record<string, unknown>;
  const workers = (options.processes ?? 1) * (options.nodes ?? 1);
  const overrides = { ...config, num_train_epochs: 1, max_steps: undefined };
  return {
    documents,
    ...repeatPass(job, job.steps / countSteps(job, { epochs: 1, workers, overrides }), job.steps),
  };
}
