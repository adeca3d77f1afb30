import type { FolderWriter, Reader } from "@erekit/ere-types";
import { present } from "../markup/present.ts";
import { baseName } from "../text/files.ts";
import { firstFields, jsonRecords } from "../text/json-records.ts";
import { minimalExport, readTask } from "./read-task.ts";
import { writeConfig } from "./write-config.ts";
import { writeTask } from "./write-task.ts";

const [TASKS, CONFIG] = ["tasks.json", "config.xml"];
/** A task's own fields are plain values, up to the first of these. Quotes within a text are escaped, so it cannot match. */
const TASK =
  /^\[?\s*\{(?:\s*"(?!text")\w+"\s*:\s*(?:"[^"]*"|[\w.+-]+|\[\]|\{\})\s*,)*\s*"(?:data"\s*:\s*\{|(?:annotations|predictions)"\s*:\s*\[)/;
const HAS_RESULTS = /"(?:result|erekit|drafts)"\s*:|"annotations"\s*:\s*\[\s*\].*"data"\s*:/s;
/** A flat array that has an annotation's fields or our record, or a table with such a header. */
const MINIMAL =
  /^\[.*(?:"annotation_id"\s*:.*"lead_time"\s*:|"erekit"\s*:\s*\{)|^(?!\{)[^\r\n]*\bannotation_id\b[^\r\n]*\blead_time\b/s;

/** A target storage gets one file for each annotation, which holds its task. */
function isStored(head: string): boolean {
  if (!head.startsWith("{") || !/"was_cancelled"\s*:|"from_name"\s*:/.test(head)) return false;
  const fields = firstFields(head);
  return ["result", "task"].every((name) => fields.includes(name));
}

export const labelStudio: Reader & FolderWriter = {
  name: "label-studio",
  description: "Label Studio's JSON: tasks with predictions out, annotations in",

  recognizes(head, { path }) {
    if (TASK.test(head)) return HAS_RESULTS.test(head);
    if (isStored(head)) return true;
    if (MINIMAL.test(head)) throw minimalExport(path);
    return false;
  },
  companions: (file) => file.nearby(CONFIG),
  read: (file, context) =>
    jsonRecords(
      file,
      (value, { place, number }) =>
        readTask(value, { place, defaultId: `${baseName(file.path)}:${number}` }, context),
      context,
    ),

  async *writeFiles(documents, context) {
    // A region is one stretch, so a discontinuous trigger is shown whole.
    const { originals, offer } = present(documents, ({ start, end }) => [{ start, end }], context);
    let separator = "";
    yield { file: TASKS, text: "[" };
    for await (const original of originals) {
      yield { file: TASKS, text: `${separator}\n${JSON.stringify(writeTask(original))}` };
      separator = ",";
    }
    yield { file: TASKS, text: "\n]\n" };
    yield { file: CONFIG, text: writeConfig(offer(), context) };
  },
};
