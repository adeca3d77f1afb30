import type { EventDocument, LanguageModel, Reply, Request } from "@erekit/ere-types";
import { createLanguageLinker, windows } from "@erekit/extract";
import { mavenEreScheme as scheme } from "@erekit/formats";
import { defaultMethodSettings, type Method, type MethodChoices, recipes } from "@erekit/prompts";

export const causal = scheme.tasks.filter(({ name }) => name === "causal");
export const passageOf = (document: EventDocument) => [...windows(document, () => true)][0];

export function methodOf(choices: MethodChoices = {}, willTrain = true): Method {
  const settings = defaultMethodSettings(choices, { scheme, willTrain });
  return recipes.get(settings.name).create(scheme, causal, settings);
}

/** A linker whose model replies as the script says, with a record of what it was asked. */
export function scriptedLinker(method: Method, script: (request: Request) => string | Omit<Reply, "id">) {
  const asked: Request[] = [];
  const model: LanguageModel = {
    fits: () => true,
    async *answer(requests) {
      for (const request of requests.toReversed()) {
        asked.push(request);
        const reply = script(request);
        yield { id: request.id, ...(typeof reply === "string" ? { text: reply, finish: "stop" } : reply) };
      }
    },
  };
  return { asked, linker: createLanguageLinker(method, model, { seed: 0, rationaleTokens: 99 }) };
}
