import { EreError, type EventDocument } from "@erekit/ere-types";
import { sample } from "@erekit/partition";
import { fingerprint } from "@erekit/store";
import type { ReadOptions } from "erekit";
import type { TrainingPlan } from "./plan-training.js";
import { readLabelled } from "./read-labelled.js";

export interface DevOptions {
  /** Labelled documents to fit thresholds to. Default: a tenth of the training documents, held out. */
  readonly dev?: string | undefined;
  /** How to read them. */
  readonly readDev?: ReadOptions | undefined;
}

const MOST_HELD_OUT = 100;

/** A model is too sure of what it was trained on, so thresholds need other text. */
export async function chooseDev(
  { documents, parent, course, hyperparameters, reporter }: TrainingPlan,
  options: DevOptions,
): Promise<{ train: readonly EventDocument[]; dev: readonly EventDocument[] }> {
  const inherited = new Set(parent?.settings.fingerprints);
  if (options.dev !== undefined) {
    const dev = await readLabelled([options.dev], { scheme: course.scheme, read: options.readDev, reporter });
    const trained = new Set([...inherited, ...documents.map(({ text }) => fingerprint(text))]);
    const seen = dev.filter(({ text }) => trained.has(fingerprint(text)));
    if (seen.length === 0) return { train: documents, dev };
    throw new EreError(
      "input",
      `${seen.length} documents of --dev ${options.dev} are also trained on, such as "${seen[0]?.id}". ` +
        "Give other documents, or leave out --dev to hold some out.",
    );
  }

  const fresh = [...new Set(documents.map(({ text }) => fingerprint(text)))].filter(
    (one) => !inherited.has(one),
  );
  const size = Math.min(MOST_HELD_OUT, Math.ceil(fresh.length / 10), documents.length - 1);
  const heldOut = new Set(sample(fresh.sort(), { size, seed: [hyperparameters.seed, "dev"] }));
  const dev = documents.filter(({ text }) => heldOut.has(fingerprint(text)));
  reporter.note(
    `Holding out ${dev.length} of ${documents.length} documents to fit thresholds; --dev gives others.`,
  );
  return { train: documents.filter((document) => !dev.includes(document)), dev };
}
