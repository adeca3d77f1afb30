import { type LoadedModel, type Model, type Tagger, withClose } from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import { DEFAULT_MODEL, findModel, type TunedModel } from "./find-model.ts";
import { loadClassifierModel } from "./load-classifier.ts";
import type { ModelOptions } from "./model-options.ts";

/** A model with no tagger of its own borrows `builtin`'s, which is loaded only if a document needs it. */
export function borrowTagger(model: Model, options: ModelOptions): LoadedModel {
  let lender: Promise<Model> | undefined;
  async function loadLender(): Promise<Model> {
    const builtin = (await findModel(DEFAULT_MODEL)).tuned as TunedModel<ClassifierSettings>;
    return loadClassifierModel(builtin, builtin.settings, options);
  }
  const tagger: Tagger = async (text) => {
    lender ??= loadLender();
    return ((await lender).tagger as Tagger)(text);
  };
  return withClose(
    model.tagger ? model : { ...model, tagger, englishOnly: model.englishOnly ?? "tagger" },
    async () => {
      await model.close?.();
      await (await lender?.catch(() => undefined))?.close?.();
    },
  );
}
