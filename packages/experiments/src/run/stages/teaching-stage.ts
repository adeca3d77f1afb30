import { join } from "node:path";
import { EreError, type EventDocument, tasksByLabel } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { asTeacher, explainRelations, planPrompts, readDocuments } from "erekit";
import type { Part } from "../data/part.ts";
import type { Teacher } from "../file/arm-schema.ts";
import type { Stage } from "../workspace/workspace.ts";
import { identifyModelOf } from "./identify.ts";
import { planAsking } from "./plan-asking.ts";
import { findPassingFailure } from "./prediction-stage.ts";
import type { Setting } from "./setting.ts";

export const EXPLAINED = "explained.jsonl";

/** The training documents, with a teacher's sentence on each relation. */
export async function planTeaching(teacher: Teacher, train: Part, setting: Setting): Promise<Stage> {
  const { workspace } = setting;
  const model = await identifyModelOf(teacher, workspace);
  // One teacher's sentences serve every seed.
  const { options, inputs } = await planAsking(asTeacher(teacher, model.tuned !== undefined), model, {
    ...setting,
    seed: 0,
  });

  const labels = tasksByLabel((await planPrompts(options.model, options)).language.tasks);

  async function* explained(cache: string): AsyncIterable<EventDocument> {
    const counts = { relations: 0, explained: 0 };
    for await (const document of explainRelations(readDocuments([train.path]), { ...options, cache })) {
      const failure = findPassingFailure(document);
      if (failure) throw new EreError("failed", `The teacher failed on "${document.id}": ${failure.message}`);
      for (const { label, rationale } of document.relations ?? []) {
        if (!labels.has(label)) continue;
        counts.relations++;
        if (rationale?.text && rationale.verified) counts.explained++;
      }
      // Training would take the teacher's slips for faults in the data.
      yield { ...document, problems: undefined };
    }
    const share = `${counts.explained} of the ${counts.relations} relations`;
    // The arm would otherwise pass for one with a teacher, and be one without.
    if (counts.explained === 0 && !workspace.isSmoke)
      throw new EreError(
        "failed",
        `The teacher wrote a verified sentence on ${share}. Choose a stronger model.`,
      );
    workspace.reporter.note(
      `The teacher wrote a verified sentence on ${share}. For the rest, the evidence is quoted.`,
    );
  }
  return workspace.stage({
    kind: "teach",
    inputs: { teacher: inputs, train: train.digest },
    options,
    needs: [],
    async work(folder, cache) {
      await writeOutput(join(folder, EXPLAINED), jsonLines(explained(cache)), { private: true });
    },
  });
}
