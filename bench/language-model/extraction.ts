import type { EventDocument, Linker, Reply, Request } from "@erekit/ere-types";
import { calibrateLinker, chooseDecision, decide, linkDocument } from "@erekit/extract";
import { createLlmere, type Method, nameMentions, withAnswerLimit, writtenFreely } from "@erekit/prompts";
import type { Job } from "@erekit/runner-llamafactory";
import { score, scoreCounts, sumCounts } from "@erekit/scoring";
import { duration, percent, type Table } from "../harness/index.ts";
import { LONGEST_ANSWER, predict } from "./llama-factory.ts";
import {
  type Estimate,
  estimate,
  loadEngine,
  methodOf,
  replaying,
  sampleOf,
  scaled,
  scheme,
  shipped,
} from "./questions.ts";

/** The slow baselines are timed on the questions about every twelfth mention. */
const STEP = 12;

/** Without `paperJob`, the paper's layout is asked of the shipped adapter, and LLaMA-Factory is left out. */
export async function timeExtraction(
  documents: readonly EventDocument[],
  paperJob: Job | undefined,
): Promise<Table> {
  const plan = chooseDecision(shipped.settings, { repair: false });
  const { method: settings, calibration } = shipped.settings;
  const ours = createLlmere(scheme, plan.tasks, settings);
  const paper = withAnswerLimit(
    writtenFreely(methodOf({ preset: "paper" }), { oneLine: true }),
    paperJob ? LONGEST_ANSWER : 8,
  );

  async function callsOf(method: Method): Promise<Request[][]> {
    const { linker, calls } = replaying(method);
    for (const document of documents) await linkDocument(document, linker, plan.tasks);
    return calls;
  }

  async function onOurEngine(method: Method, step: number, options?: Parameters<typeof loadEngine>[0]) {
    const engine = await loadEngine(options);
    return estimate(engine, await callsOf(method), step).finally(engine.close);
  }

  /** Of the links that start at a sampled mention, so that every row is judged on the same ones. */
  async function sampledF1(linker: Linker): Promise<string> {
    const sampled = (document: EventDocument): EventDocument => {
      const mentions = (document.mentions ?? []).toSorted((a, b) => a.start - b.start);
      const named = nameMentions(document.text, mentions, settings.wording);
      const ids = named
        .filter(({ alias }) => Number(alias.slice(1)) % STEP === 0)
        .map(({ mention }) => mention.id);
      return {
        ...document,
        relations: document.relations?.filter(({ source }) => ids.includes(source)) ?? [],
      };
    };
    const predicted: EventDocument[] = [];
    for (const document of documents) {
      const { pairs } = await linkDocument(document, linker, plan.tasks);
      predicted.push(sampled(decide(document, { pairs, problems: [] }, { ...plan, dates: false })));
    }
    // A coreference link needs the answers of both its ends.
    const scored = plan.tasks.flatMap(({ name, clusters }) => (clusters ? [] : name));
    const { tasks } = await score(predicted, documents.map(sampled), { tasks: scored });
    return percent(scoreCounts(sumCounts(Object.values(tasks) as Parameters<typeof sumCounts>[0])).f1);
  }
  const paperF1 = (replies: readonly Reply[]): Promise<string> => sampledF1(replaying(paper, replies).linker);

  const own = await onOurEngine(ours, 1);
  const row = (What: string, { cost, questions, replies }: Estimate, F1?: string) => ({
    What,
    Questions: questions,
    Timed: replies.length,
    "Characters an answer": Math.round(replies.map(({ text }) => text).join("").length / replies.length),
    "CPU a document": duration(cost.cpu / documents.length),
    "Wall a document": duration(cost.wall / documents.length),
    "Ours is faster by": cost === own.cost ? undefined : (cost.cpu / own.cost.cpu).toFixed(1),
    F1,
  });
  const rows = [
    row(
      "`llmere-small`",
      own,
      await sampledF1(calibrateLinker(replaying(ours, own.replies).linker, calibration)),
    ),
  ];
  if (paperJob) {
    const all = (await callsOf(paper)).flat();
    const { cost, replies } = await predict(paperJob, sampleOf(all, STEP));
    const whole = { cost: scaled(cost, all.length / replies.length), questions: all.length, replies };
    rows.push(row("the `paper` layout in LLaMA-Factory, 8 to a batch", whole, await paperF1(replies)));
  }
  const alone = await onOurEngine(paper, STEP, {
    batchSize: 1,
    ...(paperJob && { adapter: paperJob.output }),
  });
  rows.push(row("the `paper` layout on our engine, one at a time", alone, await paperF1(alone.replies)));
  rows.push(
    row(
      "pairwise questions, in the `shared` layout",
      await onOurEngine(methodOf({ method: "pairwise" }), STEP),
    ),
  );
  return { title: `Extraction: ${plan.tasks.length} tasks on ${documents.length} MAVEN-ERE documents`, rows };
}
