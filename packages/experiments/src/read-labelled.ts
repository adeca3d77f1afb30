import {
  annotatedTasks,
  EreError,
  type EventDocument,
  faultsOf,
  hasDirectLinks,
  type Reporter,
  type Scheme,
} from "@erekit/ere-types";
import { addTimes } from "@erekit/extract";
import { toScheme } from "@erekit/formats";
import { type ReadOptions, readDocuments } from "erekit";

export interface Labelled {
  /** In the model's scheme, with the labels that carry over for certain. */
  readonly document: EventDocument;
  /** In its own scheme, whose vaguer labels a classifier can still learn from. */
  readonly original: EventDocument;
  /** A task in which two mentions that were each judged, but not against each other, count as unrelated. */
  readonly closedTask?: string;
}

export interface LabelledOptions {
  readonly scheme: Scheme;
  readonly read?: ReadOptions | undefined;
  readonly reporter: Reporter;
}

/** All the labelled documents. They are held, since sampling needs totals before it starts. */
export async function readLabelled(
  inputs: readonly string[],
  { scheme, read, reporter }: LabelledOptions,
): Promise<Labelled[]> {
  const labelled: Labelled[] = [];
  const unlabelled: string[] = [];
  const incomplete: string[] = [];
  let skippedRecords = 0;
  for await (const original of readDocuments(inputs, { ...read, scheme })) {
    // A question that failed would be learnt as "no relation".
    if (original.problems?.some(({ failed }) => failed)) {
      incomplete.push(original.id);
      continue;
    }
    const document = withTimes(toScheme(original, scheme), scheme);
    skippedRecords += faultsOf(document).length;
    if (document.mentions && annotatedTasks(document, scheme).length > 0)
      labelled.push({ document, original });
    else unlabelled.push(document.id);
  }

  const source = inputs.join(", ");
  if (incomplete.length > 0) {
    reporter.note(
      `${source}: left out ${incomplete.length} documents whose labelling failed in part, such as "${incomplete[0]}". Label them again.`,
    );
  }
  if (labelled.length === 0) {
    throw new EreError(
      "input",
      `${source}: no document has mentions with relations or clusters to learn from.`,
    );
  }
  if (unlabelled.length > 0) {
    reporter.note(
      `${source}: left out ${unlabelled.length} documents with no labels, such as "${unlabelled[0]}".`,
    );
  }
  if (skippedRecords > 0)
    reporter.note(`${source}: ${skippedRecords} records were skipped or are in doubt; ere check lists them.`);
  return labelled;
}

/** An event's `when` is a choice among the text's times, so where they were not marked the rules find them. */
function withTimes(document: EventDocument, scheme: Scheme): EventDocument {
  const { text, mentions = [], annotated } = document;
  if (!hasDirectLinks(mentions) || mentions.some(({ kind }) => kind === "time")) return document;
  const kinds = annotated?.kinds ?? ["event"];
  const tasks = annotated?.tasks ?? annotatedTasks(document, scheme).map(({ name }) => name);
  return { ...document, mentions: addTimes(text, mentions), annotated: { ...annotated, tasks, kinds } };
}
