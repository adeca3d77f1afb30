import { join } from "node:path";
import type { Classifier } from "@erekit/classifier";
import { EreError } from "@erekit/ere-types";
import type { ShortlistOptions } from "@erekit/extract";
import { FUSED_CLASSIFIER } from "@erekit/store";
import { DEFAULT_MODEL, findModel, isClassifier } from "../find-model.ts";
import type { LanguagePlan } from "./language-plan.ts";

export interface Shortlist extends ShortlistOptions {
  readonly classifier: Classifier;
}

/** The classifier that picks each mention's partners, if the options or a fused model's folder ask for one. */
export async function loadShortlist(plan: LanguagePlan): Promise<Shortlist | undefined> {
  const { tuned } = plan.model ?? {};
  const fusion = tuned?.settings.fusion;
  const { shortlist: size = fusion?.shortlist, classifier: named } = plan.asking;
  if (fusion && named)
    throw new EreError("usage", "A fused model has its own classifier. Leave out `classifier`.");
  if (size === undefined) {
    if (named)
      throw new EreError("usage", "`classifier` makes a shortlist. Give its length with `shortlist`.");
    return undefined;
  }

  const name = fusion && tuned ? join(tuned.folder, FUSED_CLASSIFIER) : (named ?? DEFAULT_MODEL);
  const { tuned: picker } = await findModel(name);
  if (!isClassifier(picker))
    throw new EreError(
      "usage",
      `${name} is not a trained classifier. Give builtin, or a folder from ere train.`,
    );
  const { folder, settings } = picker;
  const lacking = plan.tasks.find((task) => !settings.tasks.includes(task.name));
  if (lacking) {
    throw new EreError(
      "usage",
      `${name} has no task "${lacking.name}" to make a shortlist for. Train a classifier that has, and name it with \`classifier\`.`,
    );
  }
  const { loadClassifier } = await import("@erekit/classifier");
  const classifier = await loadClassifier(folder, settings, { reporter: plan.reporter });
  return { classifier, scheme: settings.scheme, size, weights: fusion?.weights };
}
