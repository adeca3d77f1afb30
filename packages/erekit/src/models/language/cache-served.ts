import type { LanguageModel } from "@erekit/ere-types";
import type { ServedModel } from "@erekit/runner-openai";
import { openJobCache, openWorkCache, type WorkCache } from "@erekit/store";
import { identifyCode } from "../identify-model.ts";
import type { Job } from "../model-options.ts";
import { cacheAnswers } from "./cache-answers.ts";
import type { LanguagePlan } from "./language-plan.ts";

const KEEPS_NOTHING = { get: () => undefined, set() {} };

/** A server's model behind the cache. Other weights may come under its name, so most are kept only to resume a job. */
export async function cacheServed(
  served: LanguageModel & Pick<ServedModel, "identity" | "isPinned">,
  { cache: where = true, tasks, reporter }: LanguagePlan,
  job: Job | undefined,
): Promise<{ model: LanguageModel; reportReuse(): void }> {
  const identity = [await identifyCode(), served.identity];
  function open(): WorkCache | undefined {
    if (served.isPinned) return openWorkCache(where, reporter);
    const kept = job && openJobCache(where, [identity, tasks.map(({ name }) => name), job.name()], reporter);
    if (kept) job.onFinish?.(kept.remove);
    return kept?.cache;
  }
  // A job has no name until it has read a document.
  let opened: WorkCache | undefined;
  const cache: WorkCache = (topic) => {
    opened ??= open() ?? (() => KEEPS_NOTHING);
    return opened(topic);
  };
  let reused = 0;
  return {
    model: cacheAnswers(served, cache, identity, () => reused++),
    reportReuse() {
      const source = served.isPinned ? "from the cache" : "kept to resume this job";
      if (reused > 0) reporter.note(`Reused ${reused} ${reused === 1 ? "answer" : "answers"} ${source}.`);
    },
  };
}
