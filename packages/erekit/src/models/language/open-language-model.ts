import type { LanguageModel } from "@erekit/ere-types";
import { openWorkCache } from "@erekit/store";
import type { FoundLanguageModel } from "../find-model.ts";
import { identifyLanguageModel } from "../identify-model.ts";
import { cacheAnswers, cacheWholeCalls } from "./cache-answers.ts";
import { connectToServer } from "./connect-to-server.ts";
import type { LanguagePlan } from "./language-plan.ts";
import { loadInProcess } from "./load-in-process.ts";

export interface OpenLanguageModel extends LanguageModel {
  /** How many documents it takes to keep the model busy. */
  readonly documentsAtOnce: number;
  close(): Promise<void>;
}

/** Documents waiting for each request in flight, so that one slow answer does not leave the server idle. */
const LOOKAHEAD = 4;

/** The plan's language model, on its server or in this process, behind the cache. */
export async function openLanguageModel(plan: LanguagePlan): Promise<OpenLanguageModel> {
  if (plan.server) {
    const served = await connectToServer(plan, plan.server);
    const cached = await behindCache(served, plan, served.identity);
    return { ...cached, documentsAtOnce: LOOKAHEAD * served.concurrency, close: served.close };
  }
  const local = await loadInProcess(plan.model as FoundLanguageModel, plan.reporter);
  return { ...(await behindCache(local, plan)), documentsAtOnce: 1, close: local.close };
}

/** `served` is the identity of a model on a server. */
export async function behindCache(
  model: LanguageModel,
  plan: LanguagePlan,
  served?: unknown,
): Promise<LanguageModel> {
  const cache = openWorkCache(plan.cache ?? true, plan.reporter);
  if (!cache) return model;
  if (served) return cacheAnswers(model, cache, served);
  return cacheWholeCalls(
    model,
    cache,
    await identifyLanguageModel(plan.model as FoundLanguageModel, plan.reporter),
  );
}
