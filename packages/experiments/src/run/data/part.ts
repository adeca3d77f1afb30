import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Documents, EventDocument } from "@erekit/ere-types";
import { digestFiles, fingerprint, jsonLines, writeOutput } from "@erekit/store";
import type { Workspace } from "../workspace/workspace.ts";

/** Some documents, saved as they were read. Stages read this copy, so what was hashed is what they get. */
export interface Part {
  readonly path: string;
  /** Of all its bytes. */
  readonly digest: string;
  readonly documents: number;
  /** The id of each text, by its fingerprint. */
  readonly texts: ReadonlyMap<string, string>;
}

export async function savePart(given: Documents, { folder }: Workspace): Promise<Part> {
  const texts = new Map<string, string>();
  let documents = 0;
  async function* counted(): AsyncIterable<EventDocument> {
    for await (const document of given) {
      texts.set(fingerprint(document.text), document.id);
      documents++;
      yield document;
    }
  }
  const unnamed = join(folder, `.data-${randomUUID()}`);
  await writeOutput(unnamed, jsonLines(counted()), { private: true });
  const digest = await digestFiles([unnamed]);
  const path = join(folder, `data-${digest}.jsonl`);
  // Another job may be reading the same bytes, and Windows replaces no open file.
  await (existsSync(path) ? rm(unnamed) : rename(unnamed, path));
  return { path, digest, documents, texts };
}

/** The ids of a part's documents whose text is among these fingerprints. */
export function findSeen({ texts }: Pick<Part, "texts">, fingerprints: Iterable<string>): string[] {
  return Array.from(fingerprints).flatMap((seen) => texts.get(seen) ?? []);
}
