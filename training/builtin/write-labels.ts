// node training/builtin/write-labels.ts GRAPHS… > training/field-labels/round-N.jsonl
import { readDocuments } from "erekit";
import { toLabelRow } from "./field/to-label-row.ts";

for await (const graph of readDocuments(process.argv.slice(2))) {
  // What is missing from an answer would be taught as "no event".
  const fault = graph.problems?.find(({ code, failed }) => failed || code === "unfound-quotation");
  if (fault) console.error(`Left out ${graph.id}. ${fault.message}`);
  else console.log(JSON.stringify(toLabelRow(graph)));
}
