import type { LanguageModel, Linker, LinkOptions, LoadedModel, Model } from "@erekit/ere-types";
import { createLanguageLinker, findAndLink, withShortlist } from "@erekit/extract";
import { ANSWER_TOKENS, type Method } from "@erekit/prompts";
import { borrowTagger } from "../borrow-tagger.ts";
import type { Job } from "../model-options.ts";
import { buildMethods, type Methods } from "./build-method.ts";
import type { LanguagePlan } from "./language-plan.ts";
import { loadShortlist } from "./load-shortlist.ts";
import { openLanguageModel } from "./open-language-model.ts";

type Engine = Pick<Model, "linker" | "tagAndLink" | "documentsAtOnce" | "close">;

export async function loadLanguageModel(plan: LanguagePlan, job?: Job): Promise<LoadedModel> {
  const methods = await buildMethods(plan, { isLocal: !plan.server });
  return assembleModel(plan, async () => {
    const { documentsAtOnce, close, ...asked } = await openLanguageModel(plan, job);
    return { ...joinMethod(methods, asked, plan), documentsAtOnce, close };
  });
}

/** The plan's model around an engine, with its shortlist and tagger. A wrong shortlist is refused before `open` is called. */
export async function assembleModel(plan: LanguagePlan, open: () => Promise<Engine>): Promise<LoadedModel> {
  const shortlist = await loadShortlist(plan);
  const engine = await open().catch(async (error) => {
    await shortlist?.classifier.close();
    throw error;
  });
  const linker = shortlist ? withShortlist(engine.linker, shortlist) : engine.linker;
  async function close(): Promise<void> {
    await shortlist?.classifier.close();
    await engine.close?.();
  }
  return borrowTagger(
    { ...plan.info, ...engine, linker, close },
    { cache: plan.cache, reporter: plan.reporter },
  );
}

/** The parts of a model that a method makes of a language model, real or standing in. */
export function joinMethod(
  { method, finder }: Methods,
  model: LanguageModel,
  { seed, asking }: LanguagePlan,
): Engine {
  const rationaleTokens = asking.maxAnswerTokens ?? ANSWER_TOKENS / 2;
  const linkerFor = ({ signal }: LinkOptions = {}, asked: Method = method) =>
    createLanguageLinker(asked, stopOnAbort(model, signal), { seed, rationaleTokens }) as Required<Linker>;
  const explain: Linker["explain"] = (passage, tasks, graph, options) =>
    linkerFor(options).explain(passage, tasks, graph);
  return {
    linker: {
      fits: linkerFor().fits,
      link: (passage, tasks, options) => linkerFor(options).link(passage, tasks),
      ...(asking.explain && method.explains && { explain }),
    },
    tagAndLink:
      finder && ((document, tasks, options) => findAndLink(document, linkerFor(options, finder), tasks)),
  };
}

/** Leaving a model's stream of replies drops the requests that it has not sent. */
function stopOnAbort(model: LanguageModel, signal: AbortSignal | undefined): LanguageModel {
  if (!signal) return model;
  return {
    fits: (prompt) => model.fits(prompt),
    async *answer(requests) {
      signal.throwIfAborted();
      for await (const reply of model.answer(requests)) {
        signal.throwIfAborted();
        yield reply;
      }
    },
  };
}
