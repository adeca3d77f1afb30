import type { Reader, Writer } from "@erekit/ere-types";
import { matchingNames } from "../columns.ts";
import { convertScheme } from "../convert-scheme.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { firstFields, jsonRecords } from "../text/json-records.ts";
import { readRecord } from "./read-record.ts";
import { writeRecord } from "./write-record.ts";

export const mavenEre: Reader & Writer = {
  name: "maven-ere",
  description: "MAVEN-ERE's JSON Lines, labelled or not",
  recognizes(head, _file, { textColumn = "text" }) {
    const fields = firstFields(head);
    // Other records have `tokens` too, as a count or beside their text.
    const hasText = [textColumn, "text"].some((name) => matchingNames(fields, name).length > 0);
    return fields.includes("tokens") && !hasText;
  },
  read: (file, context) => jsonRecords(file, (value, { place }) => readRecord(value, place), context),
  async *write(documents, context) {
    for await (const document of documents) {
      yield `${JSON.stringify(writeRecord(convertScheme(document, mavenEreScheme, context), context))}\n`;
    }
  },
};
