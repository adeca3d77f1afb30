import { EreError, type EventDocument } from "@erekit/ere-types";
import { recordedAnswers } from "@erekit/extract";
import { loadFit } from "../engines/language-model.ts";
import { standIn } from "../engines/load-shortlist.ts";
import { readAnswers } from "../input/read-answers.ts";
import { type Records, withDistinctIds } from "../input/records.ts";
import { runJob } from "../jobs/run-job.ts";
import { takeShare } from "../jobs/take-share.ts";
import { planExtraction } from "../plan/plan-extraction.ts";
import { languageLinker, planMethod } from "../plan/plan-method.ts";
import { assemble } from "./create-extractor.ts";
import type { JobOptions } from "./extract.ts";

/** Event graphs from a file of `{id, text}` answers to `listQuestions`, given the same documents and options. */
export async function* extractFromAnswers(
  documents: Records,
  answersPath: string,
  options: JobOptions = {},
): AsyncIterable<EventDocument> {
  if (options.server !== undefined)
    throw new EreError(
      "usage",
      "--answers stands in for a model, so it cannot go with --server. Leave one out.",
    );
  const plan = await planExtraction(options);
  const method = await planMethod(plan);
  const answers = recordedAnswers(await readAnswers(answersPath), await loadFit(plan.model, plan.reporter));
  // A stand-in explains nothing: the answers hold whatever rationales there are, since nothing more can be asked.
  const open = async () => assemble(plan, await standIn(plan, languageLinker(method, answers, plan)));
  yield* runJob(takeShare(withDistinctIds(documents), options), open);

  const unused = answers.unused();
  // One file may hold the answers of every shard.
  if (unused.length > 0 && options.shard === undefined) {
    plan.reporter.note(
      `${unused.length} answers in ${answersPath} match no question, such as "${unused[0]}". ` +
        "Use the inputs and options that ere prompts was given.",
    );
  }
}
