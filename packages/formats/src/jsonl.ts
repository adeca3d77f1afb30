import { parseDocument, type Reader, type Writer } from "@erekit/ere-types";
import { dropFaulty } from "./drop-faulty.js";
import { baseName } from "./text/files.js";
import { jsonRecords } from "./text/json-records.js";

export const jsonl: Reader & Writer = {
  name: "jsonl",
  description: "erekit's documents, one JSON object a line",
  // The extension counts too, so that a broken first line gets a message about that line.
  recognizes: (head, file) => /\.(jsonl|ndjson)$/i.test(file.path) || /^\s*(\[\s*)?\{\s*"/.test(head),
  read: (file, context) =>
    jsonRecords(
      file,
      (value, { place, number }) =>
        dropFaulty(parseDocument(value, { place, defaultId: `${baseName(file.path)}:${number}` })),
      context,
    ),
  async *write(documents) {
    for await (const document of documents) yield `${JSON.stringify(document)}\n`;
  },
};
