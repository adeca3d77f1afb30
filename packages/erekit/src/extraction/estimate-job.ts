import {
  EreError,
  type LanguageModel,
  type LoadedModel,
  type Request,
  silentReporter,
} from "@erekit/ere-types";
import { chooseDecision, findMentions, linkDocument } from "@erekit/extract";
import type { Cost } from "@erekit/runner-openai";
import { nameJob } from "../jobs/as-job.ts";
import { type Inputs, takeShare } from "../jobs/take-share.ts";
import { planModel } from "../loading/plan-model.ts";
import { buildMethods } from "../models/language/build-method.ts";
import { cacheServed } from "../models/language/cache-served.ts";
import { connectToServer } from "../models/language/connect-to-server.ts";
import type { LanguagePlan } from "../models/language/language-plan.ts";
import { loadFit } from "../models/language/load-in-process.ts";
import { assembleModel, joinMethod } from "../models/language/load-language-model.ts";
import { behindCache } from "../models/language/open-language-model.ts";
import type { Job } from "../models/model-options.ts";
import type { NamedJobOptions } from "./extract.ts";

/** Requests and tokens are those of the questions that are not in the cache. */
export interface Estimate extends Cost {
  readonly documents: number;
  /** Records that cannot be read, and documents that cannot be asked about. */
  readonly failed: number;
  readonly characters: number;
  readonly questions: number;
  readonly cached: number;
}

type Counts = { -readonly [Name in keyof Estimate]: number };

/** What `extractAll` would ask, found without asking. Questions that depend on an answer are not counted. */
export async function estimateJob(records: Inputs, options: NamedJobOptions = {}): Promise<Estimate> {
  const plan = await planModel(options.model, options);
  const { tasks } = chooseDecision(plan);
  const { reporter = silentReporter } = options;
  const counts: Counts = {
    ...{ documents: 0, failed: 0, characters: 0, questions: 0, cached: 0 },
    ...{ requests: 0, promptTokens: 0, repeatedTokens: 0, mostAnswerTokens: 0 },
  };
  const { records: share, name } = nameJob(takeShare(records, options), options);
  await using model =
    plan.language &&
    (await loadCounter({ ...plan.language, cache: plan.language.cache ?? true }, counts, { name }));
  for await (const record of share) {
    options.signal?.throwIfAborted();
    try {
      if ("unreadable" in record) throw new EreError("input", record.unreadable);
      if (model?.tagAndLink && !record.mentions) await model.tagAndLink(record, tasks);
      else if (model) await linkDocument(await findMentions(record, model), model.linker, tasks);
      counts.documents++;
      counts.characters += record.text.length;
    } catch (error) {
      if (!(error instanceof EreError) || error.kind !== "input") throw error;
      if (counts.failed++ === 0) reporter.note(`This would fail: ${error.message}`);
    }
    if (counts.documents % 500 === 499) reporter.progress(`Counted ${counts.documents + 1} documents`);
  }
  return counts;
}

async function loadCounter(plan: LanguagePlan, counts: Counts, job: Job): Promise<LoadedModel> {
  const engine = joinMethod(await buildMethods(plan), await countingModel(plan, counts, job), plan);
  return assembleModel(plan, async () => engine);
}

/** Replies only from the cache, and counts the rest. */
async function countingModel(plan: LanguagePlan, counts: Counts, job: Job): Promise<LanguageModel> {
  const served = await describeServer(plan);
  const { estimateCost } = await import("@erekit/runner-openai");
  const fits = served?.fits ?? (await loadFit(plan.model, plan.reporter));
  const unasked: LanguageModel = {
    fits,
    async *answer(requests) {
      counts.cached -= requests.length;
      const cost = (served?.estimate ?? estimateCost)(requests);
      for (const [name, value] of Object.entries(cost)) counts[name as keyof Cost] += value;
      yield* [];
    },
  };
  let model = plan.server ? unasked : await behindCache(unasked, plan);
  if (served) ({ model } = await cacheServed({ ...served, ...unasked }, plan, job));
  return {
    fits,
    answer(requests: readonly Request[]) {
      counts.questions += requests.length;
      counts.cached += requests.length;
      return model.answer(requests);
    },
  };
}

/** A job may be sized before its server is up. A wrong key or model name is still an error. */
async function describeServer(plan: LanguagePlan) {
  try {
    const served = plan.server && (await connectToServer(plan, plan.server));
    await served?.close();
    return served;
  } catch (error) {
    if (!(error instanceof EreError) || error.kind !== "failed") throw error;
    plan.reporter.note(`${error.message} Counting without its context length or its cached answers.`);
    return undefined;
  }
}
