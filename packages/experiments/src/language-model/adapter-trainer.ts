import { join } from "node:path";
import { rendezvous, runJob } from "@erekit/runner-llamafactory";
import { ADAPTER_CONFIG, ADAPTER_WEIGHTS, copyAdapter, fetchWholeModel } from "@erekit/store";
import { chooseEngine } from "erekit";
import type { TrainingPlan } from "../plan-training.ts";
import type { Trainer } from "../trainer.ts";
import { planTuning } from "./plan-tuning.ts";
import { prepareJob } from "./prepare.ts";

export async function createAdapterTrainer(plan: TrainingPlan): Promise<Trainer> {
  const { base, parent, reporter } = plan;
  const { nodeRank } = plan.options;
  const tuning = await planTuning(plan);
  // Wrong options for nodes must not wait for a download to be refused.
  rendezvous(plan.options);
  await chooseEngine(base);
  return {
    needs: "llamafactory",
    async run(folder, { python, device }) {
      const job = await prepareJob(plan, tuning, {
        folder,
        base: { name: await fetchWholeModel(base) },
        device,
      });
      await runJob(job, { python, reporter, nodeRank });
      if (nodeRank) return undefined;
      const staged = join(job.output, "half-precision");
      await copyAdapter(job.output, staged, base.reference);
      return {
        folder: staged,
        files: [ADAPTER_WEIGHTS, ADAPTER_CONFIG],
        settings: {
          version: 1,
          kind: "language-model",
          method: {
            ...tuning.settings,
            negativesKept: { ...tuning.settings.negativesKept, ...job.negativesKept },
          },
          template: tuning.template,
        },
        record: {
          ...tuning.hyperparameters,
          ...(parent && { rank: parent.settings.training.rank }),
          trainingTokens: plan.options.trainingTokens,
          llamaFactory: plan.options.llamaFactory,
          steps: job.steps,
          placement: job.placement,
          examples: job.examples,
          tokens: job.tokens,
        },
      };
    },
  };
}
