import type { Reader, Writer } from "@erekit/ere-types";
import { convertScheme } from "../convert-scheme.js";
import { mavenEreScheme } from "../schemes/maven-ere.js";
import { firstRecordHas, jsonRecords } from "../text/json-records.js";
import { readRecord } from "./read-record.js";
import { writeRecord } from "./write-record.js";

export const mavenEre: Reader & Writer = {
  name: "maven-ere",
  description: "MAVEN-ERE's JSON Lines, labelled or not",
  recognizes: (head) => firstRecordHas(head, "tokens") && !firstRecordHas(head, "text"),
  read: (file, context) => jsonRecords(file, (value, { place }) => readRecord(value, place), context),
  async *write(documents, context) {
    for await (const document of documents) {
      yield `${JSON.stringify(writeRecord(convertScheme(document, mavenEreScheme, context), context))}\n`;
    }
  },
};
