import type { Documents, Scheme } from "@erekit/ere-types";
import { schemeOf, toScheme } from "@erekit/formats";
import { summarize } from "@erekit/questions";
import { block, frame } from "./html.ts";
import { packGraph } from "./pack-graph.ts";
import { splitDocument } from "./split-document.ts";

export interface PageOptions {
  /** Default: each document is shown in its own scheme. */
  readonly scheme?: Scheme | undefined;
}

/** One HTML page for any number of documents, in pieces. Memory holds one document at a time. */
export function streamPage(documents: Documents, options: PageOptions = {}): AsyncIterable<string> {
  async function* blocks(): AsyncIterable<string> {
    const written = new Set<Scheme>();
    for await (const document of documents) {
      const scheme = schemeOf(document, options.scheme);
      if (!written.has(scheme)) yield block("scheme", scheme);
      written.add(scheme);
      const shown = toScheme(document, scheme);
      const { entry, graph } = splitDocument(shown, scheme);
      const { events, chain } = summarize(shown, { scheme });
      yield block("entry", entry) + block("graph", packGraph({ ...graph, summary: { events, chain } }));
    }
  }
  return frame(blocks());
}

/** The same page as one string. */
export async function renderPage(documents: Documents, options: PageOptions = {}): Promise<string> {
  let page = "";
  for await (const piece of streamPage(documents, options)) page += piece;
  return page;
}
