import { EreError } from "@erekit/ere-types";
import { sample } from "@erekit/partition";
import { fingerprint } from "@erekit/store";
import type { ReadOptions } from "erekit";
import type { TrainingPlan } from "./plan-training.js";
import { type Labelled, readLabelled } from "./read-labelled.js";

export interface DevOptions {
  /** Labelled documents to fit thresholds to. Default: a tenth of the training documents, held out. */
  readonly dev?: readonly string[] | undefined;
  /** How to read them. */
  readonly readDev?: ReadOptions | undefined;
}

const MOST_HELD_OUT = 100;

export const fingerprintOf = ({ document }: Labelled): string => fingerprint(document.text);

/** A model is too sure of what it was trained on, so thresholds need other text. */
export async function chooseDev(
  { documents, parent, scheme, seed, reporter }: TrainingPlan,
  options: DevOptions,
): Promise<{ train: readonly Labelled[]; dev: readonly Labelled[] }> {
  const inherited = new Set(parent?.settings.fingerprints);
  const texts = new Set(documents.map(fingerprintOf));
  if (options.dev) {
    const dev = await readLabelled(options.dev, { scheme, read: options.readDev, reporter });
    const seen = dev.filter((one) => texts.has(fingerprintOf(one)) || inherited.has(fingerprintOf(one)));
    if (seen.length === 0) return { train: documents, dev };
    throw new EreError(
      "input",
      `${seen.length} of the --dev documents are trained on, now or by the base model, such as "${seen[0]?.document.id}". ` +
        "Give other documents, or leave out --dev to hold some out.",
    );
  }

  const fresh = [...texts].filter((text) => !inherited.has(text)).sort();
  const size = Math.min(MOST_HELD_OUT, Math.ceil(fresh.length / 10), texts.size - 1);
  const heldOut = new Set(sample(fresh, { size, seed: [seed, "dev"] }));
  const dev = documents.filter((one) => heldOut.has(fingerprintOf(one)));
  reporter.note(
    `Holding out ${dev.length} of ${documents.length} documents to fit thresholds; --dev gives others.`,
  );
  return { train: documents.filter((one) => !heldOut.has(fingerprintOf(one))), dev };
}
