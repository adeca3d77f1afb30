import {
  type DocumentInput,
  type EventDocument,
  type EventGraph,
  hasDirectLinks,
  type Linker,
  type LinkOptions,
  type Links,
  type Model,
  REPAIRED,
  type Task,
  TRAINED_ON,
  toDocument,
  withClose,
} from "@erekit/ere-types";
import { DEFAULT_THRESHOLD } from "./apply-thresholds.ts";
import { calibrateLinker, toProbability } from "./calibration.ts";
import { chooseDecision, type DecisionOptions } from "./choose-decision.ts";
import { parseDate } from "./dates/parse-date.ts";
import { decide } from "./decide.ts";
import { noteLanguage } from "./english/note-language.ts";
import { explainDocument } from "./explain-document.ts";
import { findMentions, relink, withMentions } from "./find-mentions.ts";
import { linkDocument } from "./link-document.ts";
import { untilAborted } from "./until-aborted.ts";

export interface DocumentOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

export interface PipelineOptions extends DecisionOptions, DocumentOptions {
  /** When the text was written, for a document that has no `date`. */
  readonly date?: string | undefined;
}

export interface Extractor<Label extends string = string> extends AsyncDisposable {
  extract(input: string | DocumentInput, options?: DocumentOptions): Promise<EventGraph<Label>>;
  /** The scored pairs of a document that has mentions, before repair, for all its tasks or some of them. */
  link(document: EventDocument, tasks?: readonly Task[]): Promise<Links>;
  /** How many calls of `extract` at once keep the model busy. */
  readonly documentsAtOnce: number;
  /** Frees the model, if the extractor loaded it. */
  close(): Promise<void>;
}

const SEEN = {
  code: TRAINED_ON,
  message: "the model was trained on this text, so a score on it is too high",
};

const OF_A_RUN = [SEEN.code, REPAIRED, "contradiction", "windowed"];

/** One text's event graph. */
export async function extract<Label extends string>(
  input: string | DocumentInput,
  options: PipelineOptions & { readonly model: Model<Label> },
): Promise<EventGraph<Label>> {
  return createExtractor(options.model, options).extract(input);
}

/** The pipeline: tag, link, decide, explain. The model stays the caller's to close. */
export function createExtractor<Label extends string>(
  model: Model<Label>,
  options: PipelineOptions = {},
): Extractor<Label> {
  const usual = createPipeline(model, options);
  if (!model.corpusFit) return usual;
  const forCorpora = createPipeline({ ...model, ...model.corpusFit }, options);
  const choose = (input: string | DocumentInput): Extractor<Label> =>
    typeof input !== "string" && input?.mentions && !hasDirectLinks(input.mentions) ? forCorpora : usual;
  return {
    ...usual,
    extract: (input, own) => choose(input).extract(input, own),
    link: (document, tasks) => choose(document).link(document, tasks),
  };
}

function createPipeline<Label extends string>(
  model: Model<Label>,
  options: PipelineOptions,
): Extractor<Label> {
  const decision = chooseDecision(model, options);
  const date = options.date === undefined ? undefined : parseDate(options.date);
  const { calibration } = model;
  const floors = Object.fromEntries(
    decision.tasks.map(({ name }) => [
      name,
      toProbability(decision.thresholds[name] ?? DEFAULT_THRESHOLD, calibration?.[name]),
    ]),
  );

  function link(document: EventDocument, linker: Linker, tasks = decision.tasks): Promise<Links> {
    return linkDocument(document, calibration ? calibrateLinker(linker, calibration) : linker, tasks);
  }

  async function tagAndLink(given: EventDocument, asked: LinkOptions): Promise<[EventDocument, Links]> {
    if (given.mentions || !model.tagAndLink) {
      const document = await findMentions(given, model);
      return [document, await link(document, bind(model.linker, asked))];
    }
    const found = await model.tagAndLink(
      { id: given.id, text: given.text, date: given.date },
      decision.tasks,
      asked,
    );
    const document = withMentions(await noteLanguage(given, model.englishOnly === "model"), found);
    return [document, await link(document, { fits: () => true, link: async () => relink(found, document) })];
  }

  async function graphOf(input: EventDocument, asked: LinkOptions): Promise<EventDocument> {
    // The input may be an earlier run's output, whose failures and notes are not this run's.
    const problems = input.problems?.filter(({ code, failed }) => !failed && !OF_A_RUN.includes(code));
    const [document, links] = await tagAndLink({ ...input, date: input.date ?? date, problems }, asked);
    const notes = model.wasTrainedOn?.(input.text) ? [SEEN] : [];
    const graph = decide(document, { ...links, problems: [...links.problems, ...notes] }, decision);
    return model.linker.explain ? explainDocument(graph, bind(model.linker, asked), decision) : graph;
  }

  const extractor: Omit<Extractor<Label>, "close" | typeof Symbol.asyncDispose> = {
    documentsAtOnce: model.documentsAtOnce ?? 1,
    link: (document, tasks) => link(document, bind(model.linker, { floors, signal: options.signal }), tasks),
    extract(input, { signal: own } = {}) {
      const signal = own && options.signal ? AbortSignal.any([own, options.signal]) : (own ?? options.signal);
      return untilAborted(
        async () => (await graphOf(toDocument(input), { floors, signal })) as EventGraph<Label>,
        signal,
      );
    },
  };
  return withClose(extractor, () => undefined);
}

/** The linker with these options on every call. Once the signal is aborted, no further window is started. */
function bind(linker: Linker, options: LinkOptions): Linker {
  return {
    fits: (passage) => linker.fits(passage),
    async link(passage, tasks) {
      options.signal?.throwIfAborted();
      return linker.link(passage, tasks, options);
    },
    async explain(passage, tasks, graph) {
      options.signal?.throwIfAborted();
      return (await linker.explain?.(passage, tasks, graph, options)) ?? { pairs: [], problems: [] };
    },
  };
}
