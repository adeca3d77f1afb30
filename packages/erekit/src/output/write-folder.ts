import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { FilePiece } from "@erekit/ere-types";
import { fillFolder } from "@erekit/store";

/** Writes a new folder, or fills an empty one. No file appears until all are whole, and nothing is replaced. */
export function writeFolder(
  path: string,
  pieces: AsyncIterable<FilePiece> | Iterable<FilePiece>,
): Promise<void> {
  return fillFolder(path, async (partial) => {
    // Pieces are small and many, and waiting for each would take several times as long.
    for await (const { file, text } of pieces) appendFileSync(join(partial, file), text);
  });
}
