import { readFile } from "node:fs/promises";
import type { EventDocument } from "@erekit/ere-types";
import { type ParsedMarkup, parseMarkup } from "./parse-markup.ts";

/** Reads files whose documents share one set of ids. Each fault starts with its file. */
export async function readMarkup(paths: readonly string[]): Promise<ParsedMarkup> {
  const documents: EventDocument[] = [];
  const faults: string[] = [];
  const fileOf = new Map<string, string>();
  for (const path of paths) {
    const parsed = parseMarkup(await readFile(path, "utf8"));
    documents.push(...parsed.documents);
    faults.push(...parsed.faults.map((fault) => `${path}: ${fault}`));
    for (const { id } of parsed.documents) {
      if (fileOf.has(id)) faults.push(`${path}: ${id}: the name is already used in ${fileOf.get(id)}`);
      fileOf.set(id, path);
    }
  }
  return { documents, faults };
}
