import type { LoadedModel, Model, Scheme } from "@erekit/ere-types";
import { type DefaultLabel, mavenEreScheme } from "@erekit/formats";
import { borrowTagger } from "../models/borrow-tagger.ts";
import { type ModelOptions, refuseLoadingOptions, type ServerOptions } from "../models/model-options.ts";
import { type PlanSource, planModel } from "./plan-model.ts";

export interface ServedSource extends ServerOptions {
  readonly server: string;
  /** The server's name for the model, or an adapter's folder. Default: the server's only model. */
  readonly name?: string | undefined;
}

/** A model of the caller's own. Without a scheme it has MAVEN-ERE's, and without a tagger it borrows `builtin`'s. */
export interface OwnModel extends Omit<Model, "scheme"> {
  readonly scheme?: Scheme | undefined;
}

export type ModelSource = PlanSource | ServedSource | OwnModel;

/** What a source's type is taken to be until it is inferred. `OwnModel` gives the parameters of an inline linker their types. */
export type DefaultSource = "builtin" | OwnModel;

/** The labels that a model gives, as far as the types of its source and of the `scheme` option tell. */
export type LabelOf<Source, SchemeName = undefined> = SchemeName extends string
  ? string
  : Source extends { readonly scheme: Scheme<infer Label> }
    ? Label
    : Source extends "builtin" | "llmere-small" | { readonly linker: unknown }
      ? DefaultLabel
      : string;

export const isModel = (source: ModelSource | undefined): source is OwnModel =>
  typeof source === "object" && "linker" in source;

/** Loads a model once, for any number of documents. Default: `builtin`. */
export async function loadModel<
  const Source extends ModelSource = DefaultSource,
  SchemeName extends string | undefined = undefined,
>(
  source?: Source,
  options?: ModelOptions & { readonly scheme?: SchemeName },
): Promise<LoadedModel<LabelOf<Source, SchemeName>>>;
export async function loadModel(source?: ModelSource, options: ModelOptions = {}): Promise<LoadedModel> {
  if (!isModel(source)) return (await planModel(...withServer(source, options))).load(options.job);
  refuseLoadingOptions(options);
  return borrowTagger(
    { ...source, scheme: source.scheme ?? mavenEreScheme, tasks: source.tasks ?? options.tasks },
    options,
  );
}

/** `{ server, name }` is another way to write a name with the `server` option. */
export function withServer(
  source: PlanSource | ServedSource | undefined,
  options: ModelOptions,
): [PlanSource | undefined, ModelOptions] {
  if (typeof source !== "object" || !("server" in source)) return [source, options];
  const { name, ...server } = source;
  return [name, { ...options, ...server }];
}
