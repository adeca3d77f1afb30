import type { LanguageModel } from "@erekit/ere-types";
import { openWorkCache } from "@erekit/store";
import type { FoundLanguageModel } from "../find-model.ts";
import { identifyLanguageModel } from "../identify-model.ts";
import type { Job } from "../model-options.ts";
import { cacheWholeCalls } from "./cache-answers.ts";
import { cacheServed } from "./cache-served.ts";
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
export async function openLanguageModel(plan: LanguagePlan, job?: Job): Promise<OpenLanguageModel> {
  if (plan.server) {
    const served = await connectToServer(plan, plan.server);
    const { model, reportReuse } = await cacheServed(served, plan, job);
    function close(): Promise<void> {
      reportReuse();
      return served.close();
    }
    return { ...model, documentsAtOnce: LOOKAHEAD * served.concurrency, close };
  }
  const local = await loadInProcess(plan.model as FoundLanguageModel, plan.reporter);
  return { ...(await behindCache(local, plan)), documentsAtOnce: 1, close: local.close };
}

/** A model in this process is known by its files. */
export async function behindCache(model: LanguageModel, plan: LanguagePlan): Promise<LanguageModel> {
  const cache = openWorkCache(plan.cache ?? true, plan.reporter);
  if (!cache) return model;
  return cacheWholeCalls(
    model,
    cache,
    await identifyLanguageModel(plan.model as FoundLanguageModel, plan.reporter),
  );
}
