import type { Documents, Scheme } from "@erekit/ere-types";
import { schemeOf, toScheme } from "@erekit/formats";
import { type QuestionOptions, summarize } from "@erekit/questions";
import { askAcross } from "./ask-across.ts";
import { block, frame } from "./html.ts";
import { pack } from "./pack.ts";
import { packGraph } from "./pack-graph.ts";
import { splitDocument } from "./split-document.ts";

export interface PageOptions {
  /** Default: each document is shown in its own scheme. */
  readonly scheme?: Scheme | undefined;
  /** With a sentence encoder, a page of several documents also has their merged timeline and recurring causes. */
  readonly across?: Omit<QuestionOptions, "scheme"> | undefined;
  /** Told if those two cannot be worked out. The page then says so, and has the rest. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** One HTML page for any number of documents, in pieces. Memory holds one document at a time, and with `across` the events of all. */
export function streamPage(documents: Documents, options: PageOptions = {}): AsyncIterable<string> {
  async function* blocks(): AsyncIterable<string> {
    const written = new Set<Scheme>();
    using asking = options.across && askAcross({ ...options.across, scheme: options.scheme });
    let count = 0;
    for await (const document of documents) {
      const scheme = schemeOf(document, options.scheme);
      if (!written.has(scheme)) yield block("scheme", scheme);
      written.add(scheme);
      const shown = toScheme(document, scheme);
      const { entry, graph } = splitDocument(shown, scheme);
      const { events, chain } = summarize(shown, { scheme });
      yield block("entry", entry) + block("graph", packGraph({ ...graph, summary: { events, chain } }));
      await asking?.add(shown);
      count++;
    }
    if (!asking || count < 2) return;
    const across = await asking.answer().then(pack, (error: Error) => {
      options.onWarning?.(`The page has no merged timeline and no recurring causes: ${error.message}`);
      return null;
    });
    yield block("across", across);
  }
  return frame(blocks());
}

/** The same page as one string. */
export async function renderPage(documents: Documents, options: PageOptions = {}): Promise<string> {
  let page = "";
  for await (const piece of streamPage(documents, options)) page += piece;
  return page;
}
