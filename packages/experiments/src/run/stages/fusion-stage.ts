import { basename } from "node:path";
import { EreError } from "@erekit/ere-types";
import { fuse } from "../../train/fuse.ts";
import type { Part } from "../data/part.ts";
import type { Arm } from "../file/arm-schema.ts";
import type { Model } from "./identify.ts";
import { planAsking } from "./plan-asking.ts";
import type { Setting } from "./setting.ts";

/** The language model fused with the classifier, by a weight and a threshold fitted on dev. */
export async function planFusion(
  arm: Arm,
  language: Model,
  classifier: Model,
  setting: Setting,
): Promise<Model> {
  if (!language.isDecoder || !(language.stage ?? language.tuned))
    throw new EreError(
      "usage",
      '"fuse" is for a trained language model. Give a decoder as "base", or an adapter as "model".',
    );
  const { workspace, split } = setting;
  const dev = split.dev as Part;
  const shortlist = arm.fuse?.shortlist;
  // These act after the scores are fused, so arms that differ in them share the fit.
  const scoring = { ...arm, minConfidence: undefined, repair: undefined, explain: undefined };
  const { options, inputs } = await planAsking(scoring, language, setting);
  const stage = workspace.stage({
    kind: "fuse",
    inputs: { language: inputs, classifier: classifier.identity, shortlist, dev: dev.digest },
    options,
    needs: [language.stage, classifier.stage],
    async work(output, cache) {
      await fuse(language.name, {
        ...options,
        classifier: classifier.name,
        shortlist,
        dev: [dev.path],
        output,
        cache,
      });
    },
  });
  const servedAs = options.servedAs ?? basename(language.name);
  return { name: stage.folder, identity: stage.name, isDecoder: true, stage, servedAs };
}
