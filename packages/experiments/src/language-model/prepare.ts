import { join } from "node:path";
import { EreError, type EventDocument } from "@erekit/ere-types";
import type { Device } from "@erekit/python-env";
import { type Example, type Job, type JobOptions, writeJob } from "@erekit/runner-llamafactory";
import { claimOutput, readDecoderConfig } from "@erekit/store";
import { planTraining, type TrainingOptions, type TrainingPlan } from "../plan-training.ts";
import { type Census, drawExamples, negativeShare, takeCensus } from "./draw-examples.ts";
import { type GoldQuestions, goldQuestions } from "./gold-questions.ts";
import { planTuning, type TuningPlan } from "./plan-tuning.ts";

const DEFAULT_BASE = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

/** The other machine is taken to have a common training GPU, unless the options say otherwise. */
const ASSUMED_GPU: Device = { gpu: true, bfloat16: true, memories: [40 * 2 ** 30] };

/** Writes labelled documents as a folder that LLaMA-Factory can train from, on any machine. */
export async function prepare(inputs: readonly string[], options: TrainingOptions): Promise<Job> {
  const plan = await planTraining(inputs, options, DEFAULT_BASE);
  const tuning = await planTuning(plan);
  await using _claim = await claimOutput(join(options.output, "job"), options.output);
  return await prepareJob(plan, tuning, {
    folder: options.output,
    base: plan.base.reference,
    device: ASSUMED_GPU,
  });
}

export async function prepareJob(
  plan: TrainingPlan,
  tuning: TuningPlan,
  { folder, ...machine }: Pick<JobOptions, "base" | "device"> & { readonly folder: string },
): Promise<Job & { negativesKept: Record<string, number> }> {
  const { reporter } = plan;
  const { hyperparameters } = tuning;
  const { seed, epochs } = hyperparameters;
  const documents = plan.documents.map(({ document }) => document);
  const asked = documents.map((document) => goldQuestions(document, tuning));
  const census = takeCensus(asked, seed);
  if (![...census.values()].some(({ positive }) => positive > 0)) {
    throw new EreError(
      "input",
      "The documents hold no relation of these tasks, so there is nothing to learn.",
    );
  }
  for (const line of [...describeCensus(census, tuning), ...describeWindows(documents, asked)])
    reporter.note(line);

  // A shared row costs mostly its document, so each epoch gets its own partitions and negatives.
  const isRedrawn = tuning.settings.layout === "shared";
  const { trainingTokens: budget, llamaFactory: overrides } = plan.options;
  const isWrittenOut = isRedrawn || budget !== undefined;
  const isOpenEnded = budget !== undefined && (plan.options.epochs ?? hyperparameters.maxSteps) === undefined;
  function* passes(): Iterable<Iterable<Example>> {
    for (let pass = 0; isOpenEnded || pass < (isWrittenOut ? epochs : 1); pass++)
      yield drawExamples(asked, census, tuning.sampling, isRedrawn && pass > 0 ? `${seed}/${pass}` : seed);
  }
  if (isWrittenOut && overrides && "num_train_epochs" in overrides) {
    throw new EreError(
      "usage",
      "The data file holds every epoch already, so num_train_epochs would multiply them. Use `epochs`.",
    );
  }
  const job = await writeJob(passes(), folder, {
    ...hyperparameters,
    ...machine,
    epochs: isWrittenOut ? 1 : epochs,
    budget,
    overrides,
    network: await readDecoderConfig(plan.base),
    scale: plan.options,
    adapter: plan.parent?.folder,
    template: tuning.template,
    encoder: tuning.encoder,
    inputs: plan.inputs,
  });
  reporter.note(
    `Wrote ${job.examples} examples as ${job.rows} rows and ${job.tokens} tokens` +
      `${isWrittenOut ? ", for all epochs" : ""}. The longest row has ${job.longestRow}. Training takes ${job.steps} steps on ${job.placement}.`,
  );
  const shares = [...census].map(([task, counts]) => [
    task,
    Number(negativeShare(counts, tuning.sampling.get(task)).toPrecision(3)),
  ]);
  return { ...job, negativesKept: Object.fromEntries(shares) };
}

function describeCensus(census: Census, { sampling }: TuningPlan): string[] {
  return [...census].map(([task, counts]) => {
    const share = Math.round(100 * negativeShare(counts, sampling.get(task)));
    const unknown =
      counts.unknown > 0 ? `; ${counts.unknown} more have no known answer, and are left out` : "";
    return `${task}: ${counts.positive} questions with an answer, and ${share}% of the ${counts.negative} without${unknown}.`;
  });
}

function describeWindows(documents: readonly EventDocument[], asked: readonly GoldQuestions[]): string[] {
  return documents.flatMap(({ id, relations = [] }, index) => {
    const passages = asked[index]?.passages ?? [];
    if (passages.length < 2) return [];
    const held = passages.map(({ mentions }) => new Set(mentions.map((mention) => mention.id)));
    const lost = relations.filter(
      ({ source, target }) => !held.some((ids) => ids.has(source) && ids.has(target)),
    );
    return [
      `${id} is longer than the model's context: ${passages.length} windows, and ${lost.length} relations in none.`,
    ];
  });
}
