import {
  confidenceOf,
  EreError,
  type EventDocument,
  type Relation,
  tasksByLabel,
  type WriteContext,
  type Writer,
} from "@erekit/ere-types";
import { convertScheme } from "../convert-scheme.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { eventClusters, loseDetails, writeLayers } from "./write-layers.ts";

const TAKES_TIMES: ReadonlySet<string> = new Set(
  mavenEreScheme.tasks
    .filter(({ kinds }) => kinds.includes("time"))
    .flatMap(({ labels }) => labels.map(({ name }) => name)),
);

const TASK_OF = tasksByLabel(mavenEreScheme.tasks);

export const mavenEreSubmission: Writer = {
  name: "maven-ere-submission",
  description: "submission.zip for MAVEN-ERE's official scorer",
  binary: true,
  async *write(documents, context) {
    const { Zip, ZipDeflate, strToU8 } = await import("fflate");
    const ready: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      ready.push(chunk);
    });
    const entry = new ZipDeflate("test_prediction.jsonl");
    // Zip keeps local time, so a fixed local date gives the same bytes everywhere.
    entry.mtime = new Date(2000, 0, 1);
    zip.add(entry);

    const ids = new Set<string>();
    for await (const document of documents) {
      if (ids.has(document.id)) {
        throw new EreError(
          "input",
          `Two documents have the id "${document.id}", and a submission takes one line for each. Remove one.`,
        );
      }
      ids.add(document.id);
      const line = predictionOf(convertScheme(document, mavenEreScheme, context), context);
      entry.push(strToU8(`${JSON.stringify(line)}\n`));
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
    zip.end();
    yield* ready;
  },
};

/** The scorer has the text and the mentions, and takes relations between mention ids. */
function predictionOf(document: EventDocument, context: WriteContext): object {
  const { id, mentions = [], relations = [] } = document;
  if (!document.relations && !document.clusters) {
    throw new EreError(
      "input",
      `Document "${id}" has no predictions to submit. Run "ere extract" on it first, and convert the output.`,
    );
  }
  const times = new Set(mentions.filter(({ kind }) => kind === "time").map((mention) => mention.id));
  const kept = relations.filter(
    ({ source, label, target }) => TAKES_TIMES.has(label) || !(times.has(source) || times.has(target)),
  );
  context.lose("causal and subevent relations with a time expression", relations.length - kept.length);
  loseDetails(document, context);
  return {
    id,
    coreference: eventClusters(document, (member) => !times.has(member), context),
    ...writeLayers(oneLabelEach(kept, context)),
  };
}

/** Of two labels on a pair, the scorer takes whichever it reads last. So only the one that `ere score` counts is sent. */
function oneLabelEach(relations: readonly Relation[], { lose }: WriteContext): Relation[] {
  const best = new Map<string, Relation>();
  for (const relation of relations) {
    const key = JSON.stringify([TASK_OF.get(relation.label)?.name, relation.source, relation.target]);
    const rival = best.get(key);
    if (!rival || confidenceOf(relation) >= confidenceOf(rival)) best.set(key, relation);
  }
  lose("second labels of one task on a pair", relations.length - best.size);
  return [...best.values()];
}
