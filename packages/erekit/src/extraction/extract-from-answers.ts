import type { EventGraph } from "@erekit/ere-types";
import { createExtractor, recordedAnswers } from "@erekit/extract";
import { readAnswers } from "../input/read-answers.ts";
import { withDistinctIds } from "../input/records.ts";
import { runJob } from "../jobs/run-job.ts";
import { type Inputs, takeShare } from "../jobs/take-share.ts";
import { planPrompts } from "../loading/plan-model.ts";
import { buildMethods } from "../models/language/build-method.ts";
import { loadFit } from "../models/language/load-in-process.ts";
import { assembleModel, joinMethod } from "../models/language/load-language-model.ts";
import type { NamedJobOptions } from "./extract.ts";

/** Event graphs from a file of `{id, text}` answers to `listQuestions`, given the same documents and options. */
export async function* extractFromAnswers(
  documents: Inputs,
  answersPath: string,
  options: NamedJobOptions = {},
): AsyncIterable<EventGraph> {
  const { language: plan } = await planPrompts(options.model, options);
  const methods = await buildMethods(plan);
  const answers = recordedAnswers(await readAnswers(answersPath), await loadFit(plan.model, plan.reporter));
  // A stand-in explains nothing: the answers hold whatever rationales there are, since nothing more can be asked.
  const { linker, ...joined } = joinMethod(methods, answers, plan);
  await using model = await assembleModel(plan, async () => ({
    ...joined,
    linker: { ...linker, explain: undefined },
  }));
  const extractor = createExtractor(model, options);
  for await (const graph of runJob(
    takeShare(withDistinctIds(takeShare(documents, {})), options),
    async () => extractor,
  )) {
    options.signal?.throwIfAborted();
    yield graph as EventGraph;
  }

  const unused = answers.unused();
  // One file may hold the answers of every shard.
  if (unused.length > 0 && options.shard === undefined) {
    plan.reporter.note(
      `${unused.length} answers in ${answersPath} match no question, such as "${unused[0]}". ` +
        "Use the inputs and options that ere prompts was given.",
    );
  }
}
