import type { Documents, EventDocument, FilePiece, WriteContext } from "@erekit/ere-types";
import { convertScheme, findWriter, keepTasks, schemeOf } from "@erekit/formats";
import { dotWriter } from "../graphs/dot.ts";
import type { GraphOptions } from "../graphs/event-graph.ts";
import { graphmlWriter } from "../graphs/graphml.ts";
import { csvWriter } from "../graphs/tables.ts";
import { markdownWriter } from "./markdown-writer.ts";

/** Without `scheme`, each document keeps its own, if the format allows. */
export interface ConvertOptions extends Pick<GraphOptions, "scheme" | "tasks"> {
  /** The format's name. */
  readonly to: string;
}

/** One file's `chunks`, for `writeOutput`, or several `files`, for `writeFolder`. */
export type Conversion = (
  | { readonly chunks: AsyncIterable<string | Uint8Array>; readonly binary: boolean }
  | { readonly files: AsyncIterable<FilePiece> }
) & {
  /** How many of each thing the format could not hold. It is complete once the output has ended. */
  readonly losses: ReadonlyMap<string, number>;
};

/** Writes documents in a format, as a stream. */
export function convertDocuments(documents: Documents, { to, scheme, tasks }: ConvertOptions): Conversion {
  const graphWriters = [csvWriter, graphmlWriter, dotWriter].map((create) => create({ tasks }));
  const writer = findWriter(to, [...graphWriters, markdownWriter]);
  const losses = new Map<string, number>();
  const context: WriteContext = {
    scheme,
    lose(what, count) {
      if (count > 0) losses.set(what, (losses.get(what) ?? 0) + count);
    },
  };
  // A graph of one task still takes its order and its nodes from the others.
  const only = graphWriters.includes(writer) ? undefined : tasks;
  async function* chosen(): AsyncIterable<EventDocument> {
    for await (const given of documents) {
      const document = scheme ? convertScheme(given, scheme, context) : given;
      yield only ? keepTasks(document, schemeOf(document, scheme), only) : document;
    }
  }
  return "write" in writer
    ? { chunks: writer.write(chosen(), context), binary: writer.binary ?? false, losses }
    : { files: writer.writeFiles(chosen(), context), losses };
}
