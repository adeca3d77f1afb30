import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { readFieldPassage } from "@erekit/formats";
import type { ByFile } from "../sets.ts";

export const LABELS = join(import.meta.dirname, "../../field-labels");

type Row = { readonly id: string; readonly text?: string };

export async function readRows<T = Row>(path: string): Promise<T[]> {
  return (await readFile(path, "utf8")).split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

/** A file of the field set that has its own labels. */
export async function readField(data: string, name: string): Promise<EventDocument[]> {
  return (await readRows(join(data, `field/${name}.jsonl`))).map((row) => readFieldPassage(row, row.id));
}

/** The project's labels, by file. A row with no text takes that of the field set's passage with its id. */
export async function readOwnLabels(data: string): Promise<ByFile> {
  const passages = new Map(
    (await readRows(join(data, "field/unlabelled.jsonl"))).map((row) => [row.id, row]),
  );
  const files = (await readdir(LABELS)).filter((file) => /^(round-.*|written)\.jsonl$/.test(file));
  const entries = files.map(async (file) => [
    basename(file, ".jsonl"),
    (await readRows(join(LABELS, file))).map((row) =>
      readFieldPassage({ ...passages.get(row.id), ...row }, `${file}: ${row.id}`),
    ),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
