import { EreError } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { type Message, promptMessages } from "@erekit/prompts";
import { loadFit } from "../engines/language-model.ts";
import { standIn } from "../engines/load-shortlist.ts";
import { type Records, withDistinctIds } from "../input/records.ts";
import { takeShare } from "../jobs/take-share.ts";
import { createMentionFinder } from "../mentions/mention-finder.ts";
import { NOT_ENGLISH } from "../mentions/note-language.ts";
import { planExtraction } from "../plan/plan-extraction.ts";
import { planMethod } from "../plan/plan-method.ts";
import type { JobOptions } from "./extract.ts";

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
  const lister = await standIn(plan, {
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
  });
  const finder = createMentionFinder(undefined, undefined, plan);
  const foreign = { count: 0, first: "" };
  try {
    for await (const input of takeShare(withDistinctIds(documents), options)) {
      if ("unreadable" in input) {
        if (!options.onUnreadable) throw new EreError("input", input.unreadable);
        options.onUnreadable(input.unreadable);
        continue;
      }
      const document = await finder.complete(input);
      if (document.problems?.some(({ code }) => code === NOT_ENGLISH.code) && foreign.count++ === 0)
        foreign.first = input.id;
      for (const passage of windows(document, lister.fits)) {
        await lister.link(passage, plan.tasks);
        for (const { id, ...rest } of listed.splice(0)) yield { id, document: input.id, ...rest };
      }
    }
  } finally {
    await finder.close();
    await lister.close();
  }
  if (foreign.count > 0)
    plan.reporter.note(
      `${NOT_ENGLISH.code} (${foreign.count}), such as ${foreign.first}: ${NOT_ENGLISH.message}`,
    );
}
