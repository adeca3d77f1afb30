import {
  EreError,
  type EventDocument,
  idSchema,
  optional,
  parseDocument,
  type ReadContext,
  validate,
} from "@erekit/ere-types";
import * as z from "zod";
import { dropFaulty } from "../drop-faulty.ts";
import { fitText } from "../markup/fit-text.ts";
import { fromRecord } from "../markup/original-record.ts";
import { restore } from "../markup/restore.ts";
import { renameFields } from "../rename-fields.ts";
import { parseResults } from "./parse-results.ts";

const annotationSchema = z.object({
  result: z.array(z.looseObject({ type: z.string() })),
  was_cancelled: optional(z.boolean()),
  ground_truth: optional(z.boolean()),
  updated_at: optional(z.string()),
});
const taskSchema = z.object({
  id: optional(idSchema),
  data: z.looseObject({}),
  annotations: optional(z.array(annotationSchema)),
});
type Annotation = z.infer<typeof annotationSchema>;

const UNANNOTATED = "Label Studio tasks that were skipped or never submitted, and so are read with no labels";

const EMPTIED =
  "Label Studio tasks that were submitted with nothing marked, and so say that they have no events";

const LINK = /^(?:[a-z][\w-]*:\/\/|\/data\/|upload\/)(?:\S+|.*\.txt)$/i;

const storedSchema = z.looseObject({ result: z.array(z.unknown()), task: z.looseObject({}) });
/** A stored annotation holds its task, where an exported task holds its annotations. */
function asTask(value: unknown): unknown {
  const { data: stored } = storedSchema.safeParse(value);
  return stored ? { ...stored.task, annotations: [stored] } : value;
}

/** One task of an export, with its submitted annotation. */
export function readTask(
  value: unknown,
  { place, defaultId }: { place: string; defaultId: string },
  { columns, count, scheme }: ReadContext,
): EventDocument {
  if (typeof value === "object" && value && "annotation_id" in value && !("data" in value))
    throw minimalExport(place);
  const { id, data, annotations = [] } = validate(taskSchema, asTask(value), place);
  const { erekit: record, ...fields } = data;
  const onAbsent = (): void => count("Label Studio tasks without a field that was named", id ?? defaultId);
  const base = parseDocument(record ? { text: data.text } : renameFields(fields, place, columns, onAbsent), {
    place: `${place}, data`,
    defaultId: id ?? defaultId,
  });
  if (!record && LINK.test(base.text)) {
    throw new EreError(
      "input",
      `${place}: the task's text is only a link, ${JSON.stringify(base.text)}, since Label Studio does not export the files that it loads. Put that file's text in the link's place.`,
    );
  }
  const original = record ? fromRecord(record, [base.text], `${place}, data.erekit`) : undefined;

  const submitted = annotations.filter(({ was_cancelled }) => !was_cancelled);
  const chosen = submitted.toSorted(byAuthority).at(-1);
  if (!chosen) {
    const { id, text, date, sentences, meta } = original?.document ?? base;
    count(UNANNOTATED, id);
    return dropFaulty({ version: 1, id, text, date, sentences, meta });
  }
  const saved = parseResults(chosen.result, place);
  if (saved.regions.length === 0 && original?.shown.regions.length) count(EMPTIED, original.document.id);
  fitText(saved.regions, [base.text]);
  const message = `${place}: of ${submitted.length} annotations, only the ${chosen.ground_truth ? "ground truth" : "latest"} was read.`;
  const problems = [
    ...saved.problems,
    ...(submitted.length > 1 ? [{ code: "several-annotations", message }] : []),
  ];
  return restore({ ...saved, problems }, base, original, { place, scheme }).document;
}

const byAuthority = (a: Annotation, b: Annotation): number =>
  Number(a.ground_truth ?? false) - Number(b.ground_truth ?? false) ||
  Date.parse(a.updated_at ?? "") - Date.parse(b.updated_at ?? "") ||
  0;

export const minimalExport = (place: string): EreError =>
  new EreError(
    "input",
    `${place} is Label Studio's minimal export (JSON-MIN, CSV or TSV), which has no relations. Export the project as "JSON". To read only its text, say \`from: jsonl\` or \`from: csv\`.`,
  );
