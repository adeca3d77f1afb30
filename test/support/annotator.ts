import type { EventDocument } from "@erekit/ere-types";
import { readFiles, textInput } from "@erekit/formats";
import { type ConvertOptions, convertDocuments } from "erekit";

/** A format's files by name, or its one text under "". */
export async function convert(documents: readonly EventDocument[], options: ConvertOptions) {
  const conversion = convertDocuments(documents, options);
  const files: Record<string, string> = {};
  if ("files" in conversion) {
    for await (const { file, text } of conversion.files) files[file] = (files[file] ?? "") + text;
  } else {
    for await (const chunk of conversion.chunks) files[""] = (files[""] ?? "") + chunk;
  }
  return { files, losses: Object.fromEntries(conversion.losses) };
}

export async function read(files: Readonly<Record<string, string>>, options = {}) {
  const warnings: string[] = [];
  const documents: EventDocument[] = [];
  const onWarning = (message: string) => warnings.push(message);
  for await (const document of readFiles([textInput(files)], { onWarning, ...options }))
    documents.push(document);
  return { documents, warnings };
}

/**
 * Label Studio's JSON export after someone has opened each task, made `edit` to its results and submitted it.
 * Like the editor, it keeps one relation from a region to another, and quotes a line end as a backslash and an n.
 */
export function submit(tasks: string, edit = (results, _data) => results): string {
  const exported = JSON.parse(tasks).map(({ data, predictions }, at) => {
    const pairs = new Set();
    const results = (predictions?.[0].result ?? [])
      .filter(
        ({ type, from_id, to_id }) =>
          type !== "relation" || pairs.size < pairs.add(`${from_id} ${to_id}`).size,
      )
      .map((result) =>
        typeof result.value?.text === "string"
          ? { ...result, value: { ...result.value, text: result.value.text.replace(/[\r\n]/g, "\\n") } }
          : result,
      );
    const annotation = {
      id: at + 1,
      completed_by: 1,
      result: edit(results, data),
      was_cancelled: false,
      lead_time: 9.5,
    };
    return { id: at + 1, annotations: [annotation], drafts: [], predictions: [at + 1], data, meta: {} };
  });
  return JSON.stringify(exported);
}

export const links = ({ relations = [] }: EventDocument): string[] =>
  relations.map(({ source, label, target }) => `${source} ${label} ${target}`);
