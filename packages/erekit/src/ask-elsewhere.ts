import { EreError, type EventDocument } from "@erekit/ere-types";
import { recordedAnswers, windows } from "@erekit/extract";
import { type Message, promptMessages } from "@erekit/prompts";
import { assemble } from "./create-extractor.js";
import type { JobOptions } from "./extract.js";
import { loadFit } from "./language-model.js";
import { addShortlist } from "./load-shortlist.js";
import { createMentionFinder } from "./mention-finder.js";
import { planExtraction } from "./plan-extraction.js";
import { languageLinker, planMethod } from "./plan-method.js";
import { readAnswers } from "./read-answers.js";
import { type InputRecord, type Records, takeShare } from "./records.js";
import { runJob } from "./run-job.js";

export interface ListedQuestion {
  /** What its answer must carry. */
  readonly id: string;
  readonly document: string;
  readonly task: string;
  /** The id of the mention that it asks about, if it is about one. */
  readonly event?: string;
  /** Ready for any chat API. */
  readonly messages: readonly Message[];
}

export interface ListingOptions extends JobOptions {
  /** Takes what is wrong with each record that was unreadable. Default: it is thrown. */
  readonly onUnreadable?: ((message: string) => void) | undefined;
}

/** The questions that a language model would get. Without `model`, they carry full instructions. */
export async function* listQuestions(
  documents: Records,
  options: ListingOptions = {},
): AsyncIterable<ListedQuestion> {
  const plan = await planExtraction(options);
  const method = await planMethod(plan);
  const fits = await loadFit(plan.model, plan.reporter);
  const listed: Omit<ListedQuestion, "document">[] = [];
  // A linker that only takes notes, so that the questions are those of a real run, shortlist and all.
  const lister = await addShortlist(
    {
      fits: (passage) => fits(method.longestPrompt(passage)),
      async link(passage, tasks) {
        for (const { id, task, focal, prompt } of method.questions(passage, tasks, plan.seed))
          listed.push({
            id,
            task: task.name,
            ...(focal && { event: focal.mention.id }),
            messages: promptMessages(prompt),
          });
        return { pairs: [], problems: [] };
      },
      close: async () => {},
    },
    plan,
  );
  const finder = createMentionFinder(undefined, undefined, plan);
  try {
    for await (const input of takeShare(withDistinctIds(documents), options)) {
      if ("unreadable" in input) {
        if (!options.onUnreadable) throw new EreError("input", input.unreadable);
        options.onUnreadable(input.unreadable);
        continue;
      }
      for (const passage of windows(await finder.complete(input), lister.fits)) {
        await lister.link(passage, plan.tasks);
        for (const { id, ...rest } of listed.splice(0)) yield { id, document: input.id, ...rest };
      }
    }
  } finally {
    await finder.close();
    await lister.close();
  }
}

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
  // The answers hold whatever rationales there are, since nothing more can be asked.
  const { fits, link } = languageLinker(method, answers, plan);
  const open = async () => assemble(plan, await addShortlist({ fits, link, close: async () => {} }, plan));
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

async function* withDistinctIds(documents: Records): AsyncIterable<InputRecord> {
  const seen = new Set<string>();
  for await (const document of documents) {
    if (seen.has(document.id)) {
      throw new EreError(
        "input",
        `Two documents have the id "${document.id}", so their answers would mix. Rename one.`,
      );
    }
    seen.add(document.id);
    yield document;
  }
}
