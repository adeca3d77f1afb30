import {
  annotatedTasks,
  checkLimits,
  type Edge,
  type EventDocument,
  edgeKey,
  type Problem,
  type Relation,
  type Scheme,
  type Task,
  tasksByLabel,
} from "@erekit/ere-types";
import { dropFaulty } from "../drop-faulty.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { type Comparison, compareMarkup } from "./compare-markup.ts";
import { createLabelFinder } from "./labels.ts";
import type { Original, Saved } from "./markup.ts";
import { onlyStatedCauses, restoreAnnotated } from "./restore-annotated.ts";
import { restoreMentions } from "./restore-mentions.ts";
import { MOST_LINKED, restoreTask } from "./restore-task.ts";
import { understand } from "./understand.ts";

export interface Restored {
  readonly document: EventDocument;
  /** The annotator left all as it was sent. */
  readonly isUnchanged: boolean;
}

/** Makes a document of a tool's annotations. `base` has the text, and the fields of one that erekit did not send. */
export function restore(
  saved: Saved,
  base: EventDocument,
  original: Original | undefined,
  { place, scheme: asked }: { readonly place: string; readonly scheme: Scheme | undefined },
): Restored {
  checkLimits({ characters: base.text.length, mentions: saved.regions.length }, place);
  const [sent, scheme] = [original?.document, original?.scheme ?? likelierScheme(saved, asked)];
  const returned = understand(saved, scheme);
  const skipped = [...returned.problems];
  const mentions = restoreMentions(returned.regions, base.text, original, skipped);
  const comparison = compareMarkup(returned, mentions, original);
  const { drawn, clusters, isUnchanged } = comparison;
  // What went wrong in a prediction no longer matters once a person has been through it.
  const problems: Problem[] = [...((isUnchanged && sent?.problems) || []), ...skipped];

  const tasks = labelledTasks(saved, comparison, sent, scheme);
  const corrections = { ...comparison, rules: scheme.rules };
  const restored = new Map(
    tasks.map((task) => [
      task,
      restoreTask(
        task,
        corrections,
        Boolean(sent?.annotated?.pairs?.[task.name] && !sent.annotated.windows?.[task.name]),
      ),
    ]),
  );
  for (const [{ name }, { isTooLong }] of restored) {
    const message = `${place}: over ${MOST_LINKED} mentions have ${name} links, so only linked pairs count as judged. Shorter documents teach what is unrelated too.`;
    if (isTooLong) problems.push({ code: "no-negatives", message });
  }
  const standing = [...restored.values()].flatMap((task) => task.standing);
  const relations = mergeRelations(drawn, standing, sent?.relations ?? [], comparison);

  const isBare = mentions.size === 0 && tasks.length === 0 && !sent?.mentions;
  const has = (isOfClusters: boolean): boolean =>
    tasks.some((task) => Boolean(task.clusters) === isOfClusters);
  const document: EventDocument = {
    ...(sent ?? base),
    ...(!isBare && { mentions: [...mentions.values()] }),
    ...((has(false) || relations.length > 0 || sent?.relations) && { relations }),
    ...((has(true) || sent?.clusters) && { clusters }),
    problems,
  };
  // Labels of a scheme that is not known here belong to tasks that are not known either.
  const labels = tasksByLabel(scheme.tasks);
  const isKnown = original || drawn.every(({ label }) => labels.has(label));
  const whole = isKnown && !isBare ? restoreAnnotated(document, sent, restored) : sent?.annotated;
  const annotated = whole && saved.notCausal && !sent ? onlyStatedCauses(document, saved.notCausal) : whole;
  return { document: dropFaulty({ ...document, annotated }), isUnchanged };
}

/** The scheme that was asked for may be one to convert to, so it is the file's only if it has as many of its labels. */
function likelierScheme({ links }: Saved, asked: Scheme = mavenEreScheme): Scheme {
  function known(scheme: Scheme): number {
    const [findLabel, tasks] = [createLabelFinder(scheme), tasksByLabel(scheme.tasks)];
    return links.filter(({ label }) => tasks.has(findLabel(label))).length;
  }
  return known(asked) >= known(mavenEreScheme) ? asked : mavenEreScheme;
}

/** A task with no link counts only if it was plainly part of the job. */
function labelledTasks(
  { offered = [], regions }: Saved,
  { drawn, clusters }: Comparison,
  sent: EventDocument | undefined,
  scheme: Scheme,
): Task[] {
  const asked = sent ? annotatedTasks(sent, scheme) : [];
  const labels = new Set([
    ...drawn.map(({ label }) => label),
    ...(sent || regions.length === 0 ? [] : offered.map(createLabelFinder(scheme))),
  ]);
  return scheme.tasks.filter(
    (task) =>
      asked.includes(task) ||
      task.labels.some(({ name }) => labels.has(name)) ||
      (task.clusters && clusters.some(({ length }) => length > 1)),
  );
}

/** Relations that were sent keep their order and fields, but for a rationale that rests on something now gone. */
function mergeRelations(
  drawn: readonly Edge[],
  standing: readonly Relation[],
  sent: readonly Relation[],
  { isUnchanged, isSplit }: Comparison,
): Relation[] {
  const [stays, wasSent] = [new Set([...drawn, ...standing].map(edgeKey)), new Set(sent.map(edgeKey))];
  const kept = sent
    .filter((edge) => stays.has(edgeKey(edge)))
    .map((relation) => {
      const { rationale, ...rest } = relation;
      const isStale =
        rationale?.chain?.some((step) => !stays.has(edgeKey(step))) || (isSplit && rationale?.coreference);
      return isStale && !isUnchanged ? rest : relation;
    });
  return [...kept, ...drawn.filter((edge) => !wasSent.has(edgeKey(edge)))];
}
