import { EreError, type Linker } from "@erekit/ere-types";
import { findAndLink, findMentions, NOT_ENGLISH, parseDate, windows } from "@erekit/extract";
import { answerId, canAsk, type Message, type Method, promptMessages } from "@erekit/prompts";
import { withDistinctIds } from "../input/records.ts";
import { type Inputs, takeShare } from "../jobs/take-share.ts";
import { planPrompts } from "../loading/plan-model.ts";
import { buildMethods } from "../models/language/build-method.ts";
import { loadFit } from "../models/language/load-in-process.ts";
import { assembleModel } from "../models/language/load-language-model.ts";
import type { NamedJobOptions } from "./extract.ts";

export interface ListedQuestion {
  /** What its answer must carry. It ends in a hash of the messages. */
  readonly id: string;
  readonly document: string;
  readonly task: string;
  /** The id of the mention that it asks about, if it is about one. */
  readonly event?: string;
  /** Ready for any chat API. */
  readonly messages: readonly Message[];
}

export interface ListingOptions extends NamedJobOptions {
  /** Takes what is wrong with each record that was unreadable. Default: it is thrown. */
  readonly onUnreadable?: ((message: string) => void) | undefined;
}

/** The questions that a language model would get. Without `model`, they carry full instructions. */
export async function* listQuestions(
  documents: Inputs,
  options: ListingOptions = {},
): AsyncIterable<ListedQuestion> {
  const { language: plan } = await planPrompts(options.model, options);
  const { method: linking, finder } = await buildMethods(plan);
  const fits = await loadFit(plan.model, plan.reporter);
  const listed: Omit<ListedQuestion, "document">[] = [];
  // A linker that only takes notes, so that the questions are those of a real run, shortlist and all.
  const lister = (method: Method): Linker => ({
    fits: (passage) => canAsk(passage, method, { fits }),
    async link(passage, tasks) {
      for (const question of method.questions(passage, tasks, plan.seed)) {
        const { task, focal, prompt } = question;
        listed.push({
          id: answerId(question),
          task: task.name,
          ...(focal && { event: focal.mention.id }),
          messages: promptMessages(prompt),
        });
      }
      return { pairs: [], problems: [] };
    },
  });
  await using model = await assembleModel(plan, async () => ({ linker: lister(linking) }));
  const date = options.date === undefined ? undefined : parseDate(options.date);
  const foreign = { count: 0, first: "" };
  for await (const input of takeShare(withDistinctIds(takeShare(documents, {})), options)) {
    options.signal?.throwIfAborted();
    if ("unreadable" in input) {
      if (!options.onUnreadable) throw new EreError("input", input.unreadable);
      options.onUnreadable(input.unreadable);
      continue;
    }
    if (finder && !input.mentions) {
      await findAndLink({ ...input, date: input.date ?? date }, lister(finder), plan.tasks);
      for (const { id, ...rest } of listed.splice(0)) yield { id, document: input.id, ...rest };
      continue;
    }
    const document = await findMentions(input, model);
    if (document.problems?.some(({ code }) => code === NOT_ENGLISH.code) && foreign.count++ === 0)
      foreign.first = input.id;
    for (const passage of windows(document, model.linker.fits)) {
      await model.linker.link(passage, plan.tasks);
      for (const { id, ...rest } of listed.splice(0)) yield { id, document: input.id, ...rest };
    }
  }
  if (foreign.count > 0)
    plan.reporter.note(
      `${NOT_ENGLISH.code} (${foreign.count}), such as ${foreign.first}: ${NOT_ENGLISH.message}`,
    );
}
