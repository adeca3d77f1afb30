import { join } from "node:path";
import { EreError, type EventDocument } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { explainRelations, readDocuments } from "erekit";
import type { Teacher } from "../file/arm-schema.js";
import { identifyModelOf } from "./identify.js";
import type { Part } from "./part.js";
import { planAsking } from "./plan-asking.js";
import { findPassingFailure } from "./prediction-stage.js";
import type { Setting } from "./setting.js";
import type { Stage } from "./workspace.js";

export const EXPLAINED = "explained.jsonl";

/** The training documents, with a teacher's sentence on each relation. */
export async function planTeaching(teacher: Teacher, train: Part, setting: Setting): Promise<Stage> {
  const { workspace } = setting;
  const model = await identifyModelOf(teacher, workspace);
  const method = teacher.method ?? (model.tuned ? undefined : "psaci");
  // One teacher's sentences serve every seed.
  const { options, inputs } = await planAsking({ ...teacher, method, explain: true }, model, {
    ...setting,
    seed: 0,
  });

  async function* explained(cache: string): AsyncIterable<EventDocument> {
    for await (const document of explainRelations(readDocuments([train.path]), { ...options, cache })) {
      const failure = findPassingFailure(document);
      if (failure) throw new EreError("failed", `The teacher failed on "${document.id}": ${failure.message}`);
      yield document;
    }
  }
  return workspace.stage({
    kind: "teach",
    inputs: { teacher: inputs, train: train.digest },
    needs: [],
    async work(folder, cache) {
      await writeOutput(join(folder, EXPLAINED), jsonLines(explained(cache)));
    },
  });
}
