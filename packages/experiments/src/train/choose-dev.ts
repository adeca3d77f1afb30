import { EreError } from "@erekit/ere-types";
import { sample } from "@erekit/partition";
import { fingerprint } from "@erekit/store";
import type { ReadOptions } from "erekit";
import type { TrainingPlan } from "../plan-training.ts";
import { type Labelled, type LabelledOptions, readLabelled } from "../read-labelled.ts";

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
    const seen = new Set([...texts, ...inherited]);
    return {
      train: documents,
      dev: await readUnseenDev(options.dev, seen, { scheme, read: options.readDev, reporter }),
    };
  }

  const fresh = [...texts].filter((text) => !inherited.has(text)).sort();
  const size = Math.min(MOST_HELD_OUT, Math.ceil(fresh.length / 10), texts.size - 1);
  const heldOut = new Set(sample(fresh, { size, seed: [seed, "dev"] }));
  const dev = documents.filter((one) => heldOut.has(fingerprintOf(one)));
  reporter.note(
    `Holding out ${dev.length} of ${documents.length} documents to fit thresholds; \`dev\` gives others.`,
  );
  return { train: documents.filter((one) => !heldOut.has(fingerprintOf(one))), dev };
}

/** Refuses documents whose text is among the fingerprints of what was or will be trained on. */
export async function readUnseenDev(
  paths: readonly string[],
  seen: ReadonlySet<string>,
  options: LabelledOptions,
): Promise<Labelled[]> {
  const dev = await readLabelled(paths, options);
  const [first, ...more] = dev.filter((one) => seen.has(fingerprintOf(one)));
  if (!first) return dev;
  throw new EreError(
    "input",
    `${more.length + 1} of the \`dev\` documents are trained on, now or earlier, such as "${first.document.id}". Give other documents.`,
  );
}
