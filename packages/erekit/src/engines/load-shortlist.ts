import { join } from "node:path";
import type { Classifier } from "@erekit/classifier";
import { EreError, type Linker } from "@erekit/ere-types";
import { type ShortlistOptions, withShortlist } from "@erekit/extract";
import { FUSED_CLASSIFIER } from "@erekit/store";
import type { ExtractionPlan } from "../plan/plan-extraction.ts";
import { DEFAULT_MODEL, findModel } from "./find-model.ts";
import type { Engine } from "./load-engine.ts";

export interface Shortlist extends ShortlistOptions {
  readonly classifier: Classifier;
}

/** The classifier that picks each mention's partners, if the options or a fused model's folder ask for one. */
export async function loadShortlist(plan: ExtractionPlan): Promise<Shortlist | undefined> {
  const { tuned } = plan.model ?? {};
  const fusion = tuned?.settings.kind === "language-model" ? tuned.settings.fusion : undefined;
  const { shortlist: size = fusion?.shortlist, classifier: named } = plan.asking;
  if (fusion && named)
    throw new EreError("usage", "A fused model has its own classifier. Leave out --classifier.");
  if (size === undefined) {
    if (named)
      throw new EreError("usage", "--classifier makes a shortlist. Give its length with --shortlist.");
    return undefined;
  }

  const name = fusion && tuned ? join(tuned.folder, FUSED_CLASSIFIER) : (named ?? DEFAULT_MODEL);
  const { folder = "", settings } = (await findModel(name)).tuned ?? {};
  if (settings?.kind !== "classifier")
    throw new EreError(
      "usage",
      `${name} is not a trained classifier. Give builtin, or a folder from ere train.`,
    );
  const lacking = plan.tasks.find((task) => !settings.tasks.includes(task.name));
  if (lacking) {
    throw new EreError(
      "usage",
      `${name} has no task "${lacking.name}" to make a shortlist for. Train a classifier that has, and name it with --classifier.`,
    );
  }
  const { loadClassifier } = await import("@erekit/classifier");
  const classifier = await loadClassifier(folder, settings, { floors: {}, reporter: plan.reporter });
  return { classifier, scheme: settings.scheme, size, weights: fusion?.weights };
}

/** The language model behind the plan's shortlist, if it has one. A wrong shortlist is refused before `open` is called. */
export async function behindShortlist(plan: ExtractionPlan, open: () => Promise<Engine>): Promise<Engine> {
  const shortlist = await loadShortlist(plan);
  if (!shortlist) return open();
  const engine = await open().catch(async (error) => {
    await shortlist.classifier.close();
    throw error;
  });
  return {
    ...engine,
    ...withShortlist(engine, shortlist),
    async close() {
      await shortlist.classifier.close();
      await engine.close();
    },
  };
}

/** As `behindShortlist`, for a linker that stands in for the model and holds nothing. */
export function standIn(plan: ExtractionPlan, { fits, link }: Linker): Promise<Engine> {
  return behindShortlist(plan, async () => ({ fits, link, close: async () => {} }));
}
