import { EreError, type LanguageModel, type Request } from "@erekit/ere-types";
import { linkDocument } from "@erekit/extract";
import type { Cost } from "@erekit/runner-openai";
import { connectToServer } from "../engines/connect-to-server.ts";
import { loadFit } from "../engines/language-model.ts";
import type { Engine } from "../engines/load-engine.ts";
import { standIn } from "../engines/load-shortlist.ts";
import { behindCache } from "../engines/open-language-model.ts";
import type { Records } from "../input/records.ts";
import { takeShare } from "../jobs/take-share.ts";
import { createMentionFinder } from "../mentions/mention-finder.ts";
import type { ExtractionPlan } from "../plan/plan-extraction.ts";
import { languageLinker, planMethod } from "../plan/plan-method.ts";
import { planWithModel } from "./create-extractor.ts";
import type { JobOptions } from "./extract.ts";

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
export async function estimateJob(records: Records, options: JobOptions = {}): Promise<Estimate> {
  const plan = await planWithModel({ ...options, cache: options.cache ?? true });
  const counts: Counts = {
    ...{ documents: 0, failed: 0, characters: 0, questions: 0, cached: 0 },
    ...{ requests: 0, promptTokens: 0, repeatedTokens: 0, mostAnswerTokens: 0 },
  };
  const isAsked = plan.model?.tuned?.settings.kind !== "classifier";
  const linker = isAsked ? await countingEngine(plan, counts) : undefined;
  const finder = createMentionFinder(undefined, undefined, plan);
  try {
    for await (const record of takeShare(records, options)) {
      try {
        if ("unreadable" in record) throw new EreError("input", record.unreadable);
        if (linker) await linkDocument(await finder.complete(record), linker, plan.tasks);
        counts.documents++;
        counts.characters += record.text.length;
      } catch (error) {
        if (!(error instanceof EreError) || error.kind !== "input") throw error;
        if (counts.failed++ === 0) plan.reporter.note(`This would fail: ${error.message}`);
      }
      if (counts.documents % 500 === 499) plan.reporter.progress(`Counted ${counts.documents + 1} documents`);
    }
  } finally {
    await finder.close();
    await linker?.close();
  }
  return counts;
}

async function countingEngine(plan: ExtractionPlan, counts: Counts): Promise<Engine> {
  const linker = languageLinker(await planMethod(plan), await countingModel(plan, counts), plan);
  return standIn(plan, linker);
}

/** Replies only from the cache, and counts the rest. */
async function countingModel(plan: ExtractionPlan, counts: Counts): Promise<LanguageModel> {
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
  const model = plan.server && !served ? unasked : await behindCache(unasked, plan, served?.identity);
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
async function describeServer(plan: ExtractionPlan) {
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
