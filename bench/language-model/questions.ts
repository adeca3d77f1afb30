import { type LanguageModel, type Linker, type Reply, type Request, silentReporter } from "@erekit/ere-types";
import { createLanguageLinker } from "@erekit/extract";
import {
  defaultMethodSettings,
  type Method,
  type MethodChoices,
  type Recipe,
  recipes,
} from "@erekit/prompts";
import { loadOnnxModel, type OnnxModel, type OnnxModelOptions } from "@erekit/runner-onnx";
import { type LanguageModelSettings, openBaseModel } from "@erekit/store";
import { findModel, loadChatEncoder, type TunedModel } from "erekit";
import { type Cost, measureCall, totalCost } from "../harness/index.ts";

export const shipped = (await findModel("llmere-small")).tuned as TunedModel & {
  settings: LanguageModelSettings;
};
export const base = await openBaseModel(shipped.settings.base, silentReporter);
export const { scheme } = shipped.settings;

export async function loadEngine(
  options: Pick<OnnxModelOptions, "adapter" | "batchSize"> = {},
): Promise<OnnxModel> {
  const encoding = await loadChatEncoder(base, shipped);
  return loadOnnxModel(base, { adapter: shipped.folder, ...options, ...encoding, reporter: silentReporter });
}

/** A method as it would be trained with these choices. */
export function methodOf(choices: MethodChoices): Method {
  const settings = defaultMethodSettings(choices, { scheme, willTrain: true });
  return (recipes.get(settings.name) as Recipe).create(scheme, scheme.tasks, settings);
}

/** A linker that notes its calls, and answers from replies that were timed apart. Other questions fail. */
export function replaying(
  method: Method,
  replies: readonly Reply[] = [],
): { linker: Linker; calls: Request[][] } {
  const calls: Request[][] = [];
  async function* answer(requests: readonly Request[]): AsyncIterable<Reply> {
    calls.push([...requests]);
    yield* replies;
  }
  return {
    linker: createLanguageLinker(method, { fits: () => true, answer }, { seed: 0, rationaleTokens: 0 }),
    calls,
  };
}

/** A question's id is `document/task/alias/…`. */
const partsOf = ({ id }: Request): string[] => id.split("/");

/** The questions about every `step`th mention of each kind. */
export const sampleOf = (requests: readonly Request[], step: number): Request[] =>
  requests.filter((request) => Number(partsOf(request)[2]?.slice(1)) % step === 0);

export const scaled = ({ cpu, wall }: Cost, factor: number): Cost => ({
  cpu: cpu * factor,
  wall: wall * factor,
});

export interface Estimate {
  readonly cost: Cost;
  readonly questions: number;
  readonly replies: readonly Reply[];
}

/** What the calls would cost, from a sample. A call's first question pays for the text that the others share. */
export async function estimate(
  model: LanguageModel,
  calls: readonly Request[][],
  step: number,
): Promise<Estimate> {
  const replies: Reply[] = [];
  const time = (requests: readonly Request[], kept: Reply[] = []): Promise<Cost> =>
    measureCall(async () => {
      for await (const reply of model.answer(requests)) kept.push(reply);
    });
  const costs: Cost[] = [];
  // In the paper's layout each task starts with its own instructions.
  const sharedBy = (request: Request): string =>
    request.prompt.context || partsOf(request).slice(0, 2).join("/");
  for (const [shared, requests] of Map.groupBy(calls.flat(), sharedBy)) {
    const sample = sampleOf(requests, step);
    const whole = await time(sample, replies);
    if (sample.length === requests.length || sample.length < 2) {
      costs.push(scaled(whole, requests.length / sample.length));
      continue;
    }
    const first = await time(sample.slice(0, 1));
    const readings = calls.filter((call) => call.some((request) => sharedBy(request) === shared)).length;
    const others = (requests.length - readings) / (sample.length - 1);
    costs.push(scaled(first, readings - others), scaled(whole, others));
  }
  return { cost: totalCost(costs), questions: calls.flat().length, replies };
}
