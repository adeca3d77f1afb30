import { existsSync } from "node:fs";
import { join } from "node:path";
import { EreError, type EventDocument, type Problem, TRAINED_ON } from "@erekit/ere-types";
import { jsonLines, readJson, writeOutput } from "@erekit/store";
import { type ExtractOptions, extractAll, findModel, loadModel, loadScheme, readDocuments } from "erekit";
import * as z from "zod";
import type { Part } from "../data/part.ts";
import type { Arm } from "../file/arm-schema.ts";
import type { Stage } from "../workspace/workspace.ts";
import { isServed, type Model } from "./identify.ts";
import { measureShortlist } from "./measure-shortlist.ts";
import { planAsking } from "./plan-asking.ts";
import type { Setting } from "./setting.ts";

export const PREDICTED = "predicted.jsonl";
const MEASURES = "measures.json";

const measuresSchema = z.object({
  /** By the clock, for all the documents, once the model was loaded. */
  seconds: z.number().optional(),
  /** The model folder's record, kept here since the folder may be deleted. */
  training: z.record(z.string(), z.unknown()).optional(),
  shortlisted: z.record(z.string(), z.object({ listed: z.int(), gold: z.int() })),
});
type Measures = z.infer<typeof measuresSchema>;

export const readMeasures = ({ folder }: Stage): Promise<Measures> =>
  readJson(join(folder, MEASURES), measuresSchema);

const PASSING = ["no-answer", "failed-document"];

/** A failure that another try might not have, such as a server's. A bad answer would only be written again. */
export const findPassingFailure = ({ problems }: EventDocument): Problem | undefined =>
  problems?.find(({ code }) => PASSING.includes(code));

/** The model's graphs of the test documents. `classifier` makes its shortlists. */
export async function planPrediction(
  arm: Arm,
  model: Model,
  classifier: Model | undefined,
  setting: Setting,
): Promise<Stage> {
  const { options, inputs } = await planAsking(arm, model, setting);
  const { test } = setting.split;
  return setting.workspace.stage({
    kind: "extract",
    inputs: { asking: inputs, classifier: classifier?.identity, test: test.digest },
    isProvisional: isServed(arm),
    options,
    needs: [model.stage, classifier?.stage],
    async work(folder, cache) {
      // Answers that an interrupted run left would make the model seem faster than it is.
      const isTimed = !existsSync(cache);
      const running = { ...options, classifier: classifier?.name, cache, job: { name: () => "stage" } };
      const { seconds, failure } = await predict(test, folder, running);
      const measures: Measures = {
        seconds: isTimed ? seconds : undefined,
        training: model.stage && (await findModel(model.name)).tuned?.settings.training,
        shortlisted: await measureShortlist(test, await loadScheme(setting.scheme), running),
      };
      await writeOutput(join(folder, MEASURES), [JSON.stringify(measures, null, 2), "\n"]);
      if (failure && setting.workspace.isSmoke) throw new EreError("failed", failure.message);
      return failure && "unfinished";
    },
  });
}

async function predict(test: Part, folder: string, options: ExtractOptions<string>) {
  await using model = await loadModel(options.model, options);
  const { minConfidence, date, repair } = options;
  const started = performance.now();
  let seconds = 0;
  let failure: Problem | undefined;
  async function* graphs(): AsyncIterable<EventDocument> {
    let done = 0;
    for await (const graph of extractAll(readDocuments([test.path]), {
      model,
      minConfidence,
      date,
      repair,
    })) {
      if (graph.problems?.some(({ code }) => code === TRAINED_ON))
        throw new EreError("input", `The model was trained on the test document "${graph.id}".`);
      failure ??= findPassingFailure(graph);
      options.reporter?.progress(`extracted ${++done} of ${test.documents} documents`);
      seconds = (performance.now() - started) / 1000;
      yield graph;
    }
  }
  await writeOutput(join(folder, PREDICTED), jsonLines(graphs()), { private: true });
  return { seconds, failure };
}
