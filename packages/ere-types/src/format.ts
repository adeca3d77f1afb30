import type { EventDocument } from "./document.ts";
import type { EreError } from "./error.ts";
import type { Scheme } from "./scheme.ts";

/** Stands in decoded text for bytes that spell no character. Half a surrogate pair is in no sound text. */
export const UNDECODABLE = "\uDCFF";

/** What a web page, a Word file, a PDF or an e-mail becomes. */
export interface Markdown {
  readonly text: string;
  /** When an e-mail was sent or a page published, in ISO 8601. */
  readonly date?: string | undefined;
  /** What the file holds and the text does not, such as attachments. Each is a sentence. */
  readonly omissions: readonly string[];
}

export interface Sheet {
  readonly name: string;
  /** From the sheet's first row, empty ones too. Dates are in ISO 8601. */
  readonly rows: readonly (readonly string[])[];
}

/** How to get at a file whose bytes are not its text. */
export type Conversion = { markdown(): Promise<Markdown> } | { sheets(): Promise<readonly Sheet[]> };

/** A text file, wherever it is kept. Formats never touch a file system. */
export interface InputFile {
  /** With `/` between folders. Messages quote it, and two files are the same if their paths are. */
  readonly path: string;
  /** Decoded text, in pieces of any size. */
  chunks(): AsyncIterable<string>;
  /** Set if the file must be converted. Asking is cheap: the work starts when the result is called. */
  conversion?(): Promise<Conversion | undefined>;
  /** The files at or under a path relative to this file's folder; none if it does not exist. */
  nearby(path: string): Promise<readonly InputFile[]>;
}

/** Files by their names less the last extension. */
export type FilesByStem = ReadonlyMap<string, readonly InputFile[]>;

/** Where a table's rows, or JSON records, keep a document's parts. Names match in any letter case. */
export interface Columns {
  /** Default: `text`. */
  readonly textColumn?: string | undefined;
  /** Default: `id`, if there is one. */
  readonly idColumn?: string | undefined;
  /** Default: `date`, if there is one. */
  readonly dateColumn?: string | undefined;
  /** How to read a date such as 01/02/2024. Default: it is not guessed. */
  readonly dateOrder?: "day-first" | "month-first" | undefined;
}

export interface ReadContext {
  readonly columns: Columns;
  /** The scheme that was asked for, if any. A file that names none may be in it. */
  readonly scheme?: Scheme | undefined;
  /** What `Format.companions` found for this file. */
  readonly companions: readonly InputFile[];
  /** Takes a record that gives no document. If it returns, reading goes on with the next record. */
  reject(error: EreError): void;
  /** Tells of something that was left out, and is no record. */
  warn(message: string): void;
  /** Counts a document towards one warning at the end. `what` is a plural phrase. */
  count(what: string, id: string): void;
}

export interface WriteContext {
  /** The scheme that was asked for, if any. The documents are in it. */
  readonly scheme?: Scheme | undefined;
  /** Counts what the format cannot hold. `what` is a plural phrase, such as "confidences". */
  lose(what: string, count: number): void;
}

export type Documents = AsyncIterable<EventDocument> | Iterable<EventDocument>;

export interface Reader {
  readonly name: string;
  readonly description: string;
  /**
   * `head` is the start of the text, with its whole first line unless that is very long.
   * An `EreError` says that the file is of this format, and why it cannot be read.
   */
  recognizes(head: string, file: InputFile, columns: Columns): boolean | Promise<boolean>;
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

/** Text to add to the end of a file. Pieces of several files may alternate. */
export interface FilePiece {
  /** A name within the folder. */
  readonly file: string;
  readonly text: string;
}

/** A writer whose output is several files. */
export interface FolderWriter {
  readonly name: string;
  readonly description: string;
  writeFiles(documents: Documents, context: WriteContext): AsyncIterable<FilePiece>;
}

/** A way of keeping documents in files, which can be read, written or both. */
export type Format = Reader | Writer | FolderWriter;
