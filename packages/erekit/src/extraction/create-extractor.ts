import { type EventDocument, type Links, type Task, TRAINED_ON } from "@erekit/ere-types";
import { calibrateLinker, decide, explainDocument, linkDocument } from "@erekit/extract";
import { fingerprint } from "@erekit/store";
import { DEFAULT_MODEL } from "../engines/find-model.ts";
import { type Engine, loadEngine } from "../engines/load-engine.ts";
import { createMentionFinder } from "../mentions/mention-finder.ts";
import { type ExtractionPlan, type ExtractOptions, planExtraction } from "../plan/plan-extraction.ts";

export interface Extractor {
  extract(document: EventDocument): Promise<EventDocument>;
  /** The scored pairs of a document that has mentions, before repair, for all its tasks or some of them. */
  link(document: EventDocument, tasks?: readonly Task[]): Promise<Links>;
  /** How many calls of `extract` at once keep the model busy. */
  readonly documentsAtOnce: number;
  /** Frees the model. */
  close(): Promise<void>;
}

/** Loads a model once, for any number of documents. */
export async function createExtractor(options: ExtractOptions = {}): Promise<Extractor> {
  const plan = await planWithModel(options);
  return assemble(plan, await loadEngine(plan));
}

/** With no model named, a server's only one is meant, and otherwise the default. */
export function planWithModel(options: ExtractOptions): Promise<ExtractionPlan> {
  return planExtraction(
    options.server === undefined ? { ...options, model: options.model ?? DEFAULT_MODEL } : options,
  );
}

/** The pipeline: tag, link, decide. */
export function assemble(plan: ExtractionPlan, engine: Engine): Extractor {
  const trained = plan.model?.tuned?.settings;
  const seen = new Set(trained?.fingerprints);
  const finder = createMentionFinder(engine.tagger, plan.model, plan);
  const linker = calibrateLinker(engine, trained?.calibration ?? {});
  const link = (document: EventDocument, tasks = plan.tasks): Promise<Links> =>
    linkDocument(document, linker, tasks);

  return {
    link,
    documentsAtOnce: engine.documentsAtOnce ?? 1,
    async extract(input) {
      // The input may be an earlier run's output, whose failures and training are not this run's.
      const ofInput = input.problems?.filter(({ code, failed }) => !failed && code !== TRAINED_ON);
      const document = await finder.complete({ ...input, date: input.date ?? plan.date, problems: ofInput });
      const links = await link(document);
      const note = {
        code: TRAINED_ON,
        message: "the model was trained on this text, so a score on it is too high",
      };
      const graph = decide(
        document,
        seen.has(fingerprint(input.text)) ? { ...links, problems: [...links.problems, note] } : links,
        plan,
      );
      return engine.explain ? explainDocument(graph, engine, plan) : graph;
    },
    async close() {
      await engine.close();
      await finder.close();
    },
  };
}
