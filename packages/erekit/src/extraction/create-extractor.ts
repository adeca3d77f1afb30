import { withClose } from "@erekit/ere-types";
import {
  createExtractor as createPipeline,
  type Extractor,
  type PipelineOptions,
  parseDate,
} from "@erekit/extract";
import {
  type DefaultSource,
  isModel,
  type LabelOf,
  loadModel,
  type ModelSource,
} from "../loading/load-model.ts";
import type { ModelOptions } from "../models/model-options.ts";

/** The options of `loadModel` apply only if `model` is not an object already. */
export interface ExtractOptions<
  Source = ModelSource,
  SchemeName extends string | undefined = string | undefined,
> extends ModelOptions,
    PipelineOptions {
  /** What `loadModel` gave, or anything that it takes. Default: `builtin`. */
  readonly model?: Source | undefined;
  readonly scheme?: SchemeName;
}

/** The pipeline with its options fixed. It closes a model that it loaded, and leaves the caller's open. */
export async function createExtractor<
  const Source extends ModelSource = DefaultSource,
  SchemeName extends string | undefined = undefined,
>(options?: ExtractOptions<Source, SchemeName>): Promise<Extractor<LabelOf<Source, SchemeName>>>;
export async function createExtractor(options: ExtractOptions = {}): Promise<Extractor> {
  const { model: source, signal, date } = options;
  // Neither should have to wait for a download.
  signal?.throwIfAborted();
  if (date !== undefined) parseDate(date);
  const model = await loadModel(isModel(source) ? { ...source, close: undefined } : source, options);
  try {
    return withClose(createPipeline(model, options), model.close);
  } catch (error) {
    await model.close();
    throw error;
  }
}
