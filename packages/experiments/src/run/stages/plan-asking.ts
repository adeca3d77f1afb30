import { EreError } from "@erekit/ere-types";
import { parseDate } from "@erekit/extract";
import { digest } from "@erekit/store";
import { chooseMethod, type ExtractOptions, planModel, refuseAskingOptions } from "erekit";
import { type Arm, EXTRACTION_FIELDS, pickFields, SHARED_FIELDS } from "../file/arm-schema.ts";
import { expandAddress } from "../file/paths.ts";
import type { Model } from "./identify.ts";
import { identifyMethod } from "./identify-method.ts";
import { defaultScheme, type Setting } from "./setting.ts";

export interface Asking {
  readonly options: ExtractOptions<string>;
  /** All that the answers depend on, other than the documents. */
  readonly inputs: unknown;
}

/** How an arm's model is run, checked as far as it can be before that model is trained. */
export async function planAsking(arm: Arm, model: Model, setting: Setting): Promise<Asking> {
  const { split, seed, workspace } = setting;
  const own = pickFields(arm, EXTRACTION_FIELDS);
  const examples = arm.shots ? split.train : undefined;
  const server = expandAddress(own.server);
  // These decide only whether an answer arrives.
  const { keyEnv: _key, timeout: _timeout, patience: _patience, ...settings } = own;
  const common = {
    ...own,
    server,
    model: model.name,
    examples: examples && [examples.path],
    seed,
    reporter: workspace.reporter,
  };
  // An address may hold a password.
  const inputs = {
    ...settings,
    server: server && digest(server),
    model: model.identity,
    examples: examples?.digest,
    seed,
  };

  if (model.stage) {
    // Its folder records all else. A module is named again, as only a named one is run.
    const { tasks, greedy, method } = arm;
    const options = {
      ...common,
      tasks,
      greedy,
      method,
      servedAs: server && (model.servedAs ?? model.stage.name),
    };
    if (!model.isDecoder) refuseAskingOptions(options);
    if (!model.isDecoder && server)
      throw new EreError(
        "usage",
        'A server runs language models, and the base is an encoder. Leave out "server".',
      );
    return { options, inputs: { ...inputs, tasks: tasks?.toSorted(), greedy } };
  }

  const options = {
    ...pickFields(arm, SHARED_FIELDS),
    ...common,
    scheme: arm.scheme ?? defaultScheme(model, setting),
  };
  const { scheme, tasks, language } = await planModel(options.model, options);
  if (options.date !== undefined) parseDate(options.date);
  const chosen =
    language && (await chooseMethod(options, { tuned: language.model?.tuned, scheme, explain: arm.explain }));
  const method = chosen ? await identifyMethod(chosen.settings) : undefined;
  return { options, inputs: { ...inputs, scheme, tasks, method } };
}
