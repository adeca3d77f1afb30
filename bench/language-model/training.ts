import type { EventDocument } from "@erekit/ere-types";
import { prepare, type TrainingOptions } from "@erekit/experiments";
import type { Job } from "@erekit/runner-llamafactory";
import { fetchWholeModel, jsonLines, writeOutput } from "@erekit/store";
import { type Bench, costCells, type Table } from "../harness/index.ts";
import { train } from "./llama-factory.ts";
import { base, scaled } from "./questions.ts";

/** Both start from the shipped adapter, so that one epoch leaves a model that answers in the paper's layout. */
export async function timeTraining(
  document: EventDocument,
  { scratch }: Bench,
): Promise<{ table: Table; paperJob: Job }> {
  await writeOutput(scratch("train.jsonl"), jsonLines([document]));
  async function time(name: string, options: Partial<TrainingOptions>) {
    const job = await prepare([scratch("train.jsonl")], {
      ...options,
      base: await fetchWholeModel(base),
      output: scratch(name),
    });
    const cells = { Questions: job.examples, "Tokens a question": Math.round(job.tokens / job.examples) };
    return { job, cells, cost: scaled(await train(job), 1 / job.examples) };
  }
  // Small steps, so that one document is enough to learn where an answer ends.
  const llamaFactory = { gradient_accumulation_steps: 2 };
  const paper = await time("paper", { preset: "paper", epochs: 1, llamaFactory });
  // One epoch would be two rows, which is less than the trainer takes to warm up.
  const shared = await time("shared", { epochs: 4 });
  const rows = [
    { What: "the `paper` layout in `llamafactory-cli`", ...paper.cells, ...costCells(paper.cost) },
    { What: "the `shared` layout in our trainer", ...shared.cells, ...costCells(shared.cost, paper.cost) },
  ];
  return {
    table: { title: "Training: the time for one question, on one MAVEN-ERE document", rows },
    paperJob: paper.job,
  };
}
