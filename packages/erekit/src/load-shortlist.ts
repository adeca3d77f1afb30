import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import { withShortlist } from "@erekit/extract";
import { FUSED_CLASSIFIER } from "@erekit/store";
import { DEFAULT_MODEL, findModel } from "./find-model.js";
import type { Engine } from "./load-engine.js";
import type { ExtractionPlan } from "./plan-extraction.js";

/** The language model behind a classifier's shortlist, if the options or a fused model's folder ask for one. */
export async function addShortlist(engine: Engine, plan: ExtractionPlan): Promise<Engine> {
  const { tuned } = plan.model ?? {};
  const fusion = tuned?.settings.kind === "language-model" ? tuned.settings.fusion : undefined;
  const { shortlist: size = fusion?.shortlist, classifier: named } = plan.asking;
  if (fusion && named)
    throw new EreError("usage", "A fused model has its own classifier. Leave out --classifier.");
  if (size === undefined) {
    if (named)
      throw new EreError("usage", "--classifier makes a shortlist. Give its length with --shortlist.");
    return engine;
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
  const classifier = await loadClassifier(folder, settings, { floors: {} });
  return {
    ...engine,
    ...withShortlist(engine, { classifier, scheme: settings.scheme, size, weights: fusion?.weights }),
    async close() {
      await classifier.close();
      await engine.close();
    },
  };
}
