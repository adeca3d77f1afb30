import { parseDocument, type Reader, type Writer } from "@erekit/ere-types";
import { dropFaulty } from "./drop-faulty.ts";
import { renameFields } from "./rename-fields.ts";
import { baseName } from "./text/files.ts";
import { jsonRecords } from "./text/json-records.ts";

export const jsonl: Reader & Writer = {
  name: "jsonl",
  description: "erekit's documents, one JSON object a line",
  // The extension counts too, so that a broken first line gets a message about that line.
  recognizes: (head, file) => /\.(jsonl|ndjson)$/i.test(baseName(file.path)) || /^(\[\s*)?\{\s*"/.test(head),
  read(file, context) {
    const name = baseName(file.path);
    let isFirst = true;
    // A misspelt name shows on the first record. Later ones may well leave the field out.
    const onAbsent = (message: string): void => void (isFirst && context.warn(message));
    return jsonRecords(
      file,
      (value, { place, number }) => {
        const record = renameFields(value, place, context.columns, onAbsent);
        isFirst = false;
        return dropFaulty(parseDocument(record, { place, defaultId: `${name}:${number}` }));
      },
      context,
    );
  },
  async *write(documents) {
    for await (const document of documents) yield `${JSON.stringify(document)}\n`;
  },
};
