import type { EventDocument } from "./document.js";
import type { EreError } from "./error.js";

/** A text file, wherever it is kept. Formats never touch a file system. */
export interface InputFile {
  /** With `/` between folders. Messages quote it, and two files are the same if their paths are. */
  readonly path: string;
  /** Decoded text, in pieces of any size. */
  chunks(): AsyncIterable<string>;
  /** The files at or under a path relative to this file's folder; none if it does not exist. */
  nearby(path: string): Promise<readonly InputFile[]>;
}

/** Files by their names less the last extension. */
export type FilesByStem = ReadonlyMap<string, readonly InputFile[]>;

export interface ReadContext {
  /** What `Format.companions` found for this file. */
  readonly companions: readonly InputFile[];
  /** Takes a record that gives no document. If it returns, reading goes on with the next record. */
  reject(error: EreError): void;
}

export interface WriteContext {
  /** Counts what the format cannot hold. `what` is a plural phrase, such as "confidences". */
  lose(what: string, count: number): void;
}

export type Documents = AsyncIterable<EventDocument> | Iterable<EventDocument>;

export interface Reader {
  readonly name: string;
  readonly description: string;
  /** `head` is the start of the text, with at least its whole first line. */
  recognizes(head: string, file: InputFile): boolean | Promise<boolean>;
  /** The other files that belong to this one, from `given` or nearby. They are not read on their own. */
  companions?(file: InputFile, given: FilesByStem): Promise<readonly InputFile[]>;
  read(file: InputFile, context: ReadContext): AsyncIterable<EventDocument>;
}

export interface Writer {
  readonly name: string;
  readonly description: string;
  /** Its output is not text, so it does not belong on a terminal. */
  readonly binary?: true;
  write(documents: Documents, context: WriteContext): AsyncIterable<string | Uint8Array>;
}

/** A way of keeping documents in files, which can be read, written or both. */
export type Format = Reader | Writer;
