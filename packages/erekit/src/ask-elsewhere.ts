import { type Documents, EreError, type EventDocument, silentReporter } from "@erekit/ere-types";
import { recordedAnswers, windows } from "@erekit/extract";
import { type Message, promptMessages } from "@erekit/prompts";
import { assemble } from "./create-extractor.js";
import { type ExtractOptions, loadFit, planExtraction } from "./plan-extraction.js";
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
  const { model, method, tasks, seed } = await planExtraction(options);
  const fits = await loadFit(model, options.reporter ?? silentReporter);
  for await (const document of withDistinctIds(documents)) {
    if (!document.mentions) {
      throw new EreError(
        "input",
        `Document "${document.id}" has no "mentions" to ask about. Mark its events first.`,
      );
    }
    for (const passage of windows(document, (trial) => fits(method.longestPrompt(trial)))) {
      for (const { id, task, focal, prompt } of method.questions(passage, tasks, seed)) {
        yield {
          id,
          document: document.id,
          task: task.name,
          event: focal.mention.id,
          messages: promptMessages(prompt),
        };
      }
    }
  }
}

/** Event graphs from a file of `{id, text}` answers to `listQuestions`, given the same documents and options. */
export async function* extractFromAnswers(
  documents: Documents,
  answersPath: string,
  options: ExtractOptions = {},
): AsyncIterable<EventDocument> {
  const { reporter = silentReporter } = options;
  const plan = await planExtraction(options);
  const answers = recordedAnswers(await readAnswers(answersPath), await loadFit(plan.model, reporter));
  const { extract } = assemble(plan, answers);
  for await (const document of withDistinctIds(documents)) yield await extract(document);

  const unused = answers.unused();
  if (unused.length > 0) {
    reporter.note(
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
