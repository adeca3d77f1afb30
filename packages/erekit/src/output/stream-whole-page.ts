import type { Documents, Reporter } from "@erekit/ere-types";
import { type PageOptions, streamPage } from "@erekit/report";
import type { AskOptions } from "../questions/ask.ts";
import { findNeighbours } from "../questions/find-neighbours.ts";
import { openEncoder } from "../questions/open-encoder.ts";

export interface WholePageOptions extends Omit<PageOptions, "across">, Pick<AskOptions, "encoder"> {
  /** With `false`, the page has no merged timeline and no recurring causes, and needs no sentence encoder. */
  readonly across?: boolean | undefined;
  readonly reporter?: Reporter | undefined;
}

/** The page, with the answers over all its documents. */
export async function* streamWholePage(
  documents: Documents,
  { across = true, encoder, reporter, ...options }: WholePageOptions,
): AsyncIterable<string> {
  await using own = openEncoder(typeof encoder === "string" ? encoder : undefined, reporter);
  const tools = { encoder: typeof encoder === "object" ? encoder : own, findNeighbours };
  yield* streamPage(documents, { ...options, across: across ? tools : undefined });
}
