import { existsSync } from "node:fs";
import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";
import { fingerprint } from "@erekit/store";
import { readDocuments } from "erekit";
import { type Data, PARTS, type PartName, type Source } from "../file/data-schema.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { findSeen, type Part, savePart } from "./part.ts";

/** The documents of one fold. No text is in two parts. */
export interface Split {
  readonly train?: Part | undefined;
  readonly dev?: Part | undefined;
  readonly test: Part;
  /** The texts that no model may have been trained on: those of `test`, before a smoke run cuts them. */
  readonly tested: Pick<Part, "texts">;
  /** Documents that `removeOverlap` left out. */
  readonly removed: number;
}

/** The experiment would test on text that a model has seen, and so none of it runs. */
export class LeakError extends EreError {}

export type ReadPart = (part: PartName) => Documents | undefined;

const pathOf = (source: Source, data: Data): string => source.path ?? data.path ?? "";

export const findMissing = (data: Data): string | undefined =>
  PARTS.flatMap((part) => data[part] ?? [])
    .map((source) => pathOf(source, data))
    .find((path) => !existsSync(path));

/** Reads each part from its sources. The fold divides those that are parts of the data's own path. */
export function readFold(data: Data, fold: string | undefined, { reporter, once }: Workspace): ReadPart {
  // Every part of every fold reads the same files.
  const onWarning = (message: string) => once(["warning", message], async () => reporter.note(message));
  async function* read(sources: readonly Source[]): AsyncIterable<EventDocument> {
    for (const source of sources) {
      const { path, limit = Infinity, ...options } = source;
      const selection = { ...(path === undefined && { fold }), ...options, onWarning };
      let taken = 0;
      for await (const document of readDocuments([pathOf(source, data)], selection)) {
        yield document;
        if (++taken >= limit) break;
      }
    }
  }
  return (part) => data[part] && read(data[part]);
}

/** Deals the stand-in's documents out: of each five, one to test, one to dev and three to train. */
export function readStandIn(data: Data, path: string): ReadPart {
  async function* read(part: PartName): AsyncIterable<EventDocument> {
    let index = 0;
    for await (const document of readDocuments([path]))
      if ((["train", "test", "dev", "train", "train"] as const)[index++ % 5] === part) yield document;
  }
  return (part) => data[part] && read(part);
}

export async function loadSplit(
  read: ReadPart,
  removeOverlap: boolean,
  workspace: Workspace,
): Promise<Split> {
  const parts: Partial<Record<PartName, Part>> = {};
  let removed = 0;
  async function* withoutOverlap(documents: Documents): AsyncIterable<EventDocument> {
    for await (const document of documents) {
      const text = fingerprint(document.text);
      if (Object.values(parts).some(({ texts }) => texts.has(text))) removed++;
      else yield document;
    }
  }

  for (const name of PARTS.toReversed()) {
    const documents = read(name);
    if (!documents) continue;
    const part = await savePart(removeOverlap ? withoutOverlap(documents) : documents, workspace);
    if (part.documents === 0)
      throw new EreError("input", `data.${name} has no documents of its own. Check its path and split.`);
    for (const [later, other] of Object.entries(parts)) {
      const seen = findSeen(other, part.texts.keys());
      if (seen.length === 0) continue;
      throw new LeakError(
        "input",
        `data.${name} holds the text of ${seen.length} of the ${later} documents, such as "${seen[0]}", so scores would be too high. ` +
          `Take them out of ${name}, or set removeOverlap: true under data.`,
      );
    }
    parts[name] = part;
  }
  const test = parts.test as Part;
  return { ...parts, test, tested: test, removed };
}
