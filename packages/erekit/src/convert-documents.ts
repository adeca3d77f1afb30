import type { Documents, EventDocument, Scheme, WriteContext } from "@erekit/ere-types";
import { convertScheme, findWriter } from "@erekit/formats";

export interface ConvertOptions {
  /** The format's name. */
  readonly to: string;
  /** Default: each document keeps its own, if the format allows. */
  readonly scheme?: Scheme | undefined;
}

export interface Conversion {
  readonly chunks: AsyncIterable<string | Uint8Array>;
  readonly binary: boolean;
  /** How many of each thing the format could not hold. It is complete once `chunks` has ended. */
  readonly losses: ReadonlyMap<string, number>;
}

/** Writes documents in a format, as a stream. */
export function convertDocuments(documents: Documents, { to, scheme }: ConvertOptions): Conversion {
  const writer = findWriter(to);
  const losses = new Map<string, number>();
  const context: WriteContext = {
    lose(what, count) {
      if (count > 0) losses.set(what, (losses.get(what) ?? 0) + count);
    },
  };
  async function* inScheme(): AsyncIterable<EventDocument> {
    for await (const document of documents)
      yield scheme ? convertScheme(document, scheme, context) : document;
  }
  return { chunks: writer.write(inScheme(), context), binary: writer.binary ?? false, losses };
}
