import type { Reader } from "@erekit/ere-types";
import { firstRecordHas, jsonRecords } from "../text/json-records.js";
import { readRecord } from "./read-record.js";

export const mavenEre: Reader = {
  name: "maven-ere",
  description: "MAVEN-ERE's JSON Lines, labelled or not",
  recognizes: (head) => firstRecordHas(head, "tokens") && !firstRecordHas(head, "text"),
  read: (file, context) => jsonRecords(file, (value, { place }) => readRecord(value, place), context),
};
