import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";
import { recordedAnswers, windows } from "@erekit/extract";
import { type Message, promptMessages } from "@erekit/prompts";
import { assemble } from "./create-extractor.js";
import { DEFAULT_SEED, loadFit } from "./language-model.js";
import { languageLinker, planMethod } from "./load-engine.js";
import { createMentionFinder } from "./mention-finder.js";
import { type ExtractOptions, planExtraction } from "./plan-extraction.js";
import { readAnswers } from "./read-answers.js";

export interface ListedQuestion {
  /** What its answer must carry. */
  readonly id: string;
  readonly document: string;
  readonly task: string;
  /** The id of the mention that it asks about. */
  readonly event: string;
  /** Ready for any chat API. */
  readonly messages: readonly Message[];
}

/** The questions that a language model would get. Without `model`, they carry full instructions. */
export async function* listQuestions(
  documents: Documents,
  options: ExtractOptions = {},
): AsyncIterable<ListedQuestion> {
  const plan = await planExtraction(options);
  const method = planMethod(plan);
  const fits = await loadFit(plan.model, plan.reporter);
  const finder = createMentionFinder();
  try {
    for await (const input of withDistinctIds(documents)) {
      for (const passage of windows(await finder.complete(input), (trial) =>
        fits(method.longestPrompt(trial)),
      )) {
        for (const { id, task, focal, prompt } of method.questions(
          passage,
          plan.tasks,
          plan.seed ?? DEFAULT_SEED,
        )) {
          yield {
            id,
            document: input.id,
            task: task.name,
            event: focal.mention.id,
            messages: promptMessages(prompt),
          };
        }
      }
    }
  } finally {
    await finder.close();
  }
}

/** Event graphs from a file of `{id, text}` answers to `listQuestions`, given the same documents and options. */
export async function* extractFromAnswers(
  documents: Documents,
  answersPath: string,
  options: ExtractOptions = {},
): AsyncIterable<EventDocument> {
  const plan = await planExtraction(options);
  const method = planMethod(plan);
  const answers = recordedAnswers(await readAnswers(answersPath), await loadFit(plan.model, plan.reporter));
  const extractor = assemble(plan, { ...languageLinker(method, answers, plan), close: async () => {} });
  try {
    for await (const document of withDistinctIds(documents)) yield await extractor.extract(document);
  } finally {
    await extractor.close();
  }

  const unused = answers.unused();
  if (unused.length > 0) {
    plan.reporter.note(
      `${unused.length} answers in ${answersPath} match no question, such as "${unused[0]}". ` +
        "Use the inputs and options that ere prompts was given.",
    );
  }
}

async function* withDistinctIds(documents: Documents): AsyncIterable<EventDocument> {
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
