import { createReadStream, type Dirent } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, normalize, sep } from "node:path";
import { EreError, type InputFile } from "@erekit/ere-types";
import type { Input, Unread } from "@erekit/formats";
import { type DecodeOptions, decodeText } from "./decode-text.ts";
import { findConversion } from "./find-conversion.ts";
import { liesWithin } from "./lies-within.ts";
import { fileBytes, textBytes } from "./text-bytes.ts";

export interface OpenOptions extends DecodeOptions {
  /** The only folders that may be read, also through a link or as a file that belongs to another. */
  readonly within?: readonly string[] | undefined;
}

const mayRead = async (path: string, { within }: OpenOptions): Promise<boolean> =>
  !within || (path !== "-" && (await liesWithin(path, within)));

/** A file, a folder with all below it, or `-` for standard input. */
export async function openInput(path: string, options: OpenOptions = {}): Promise<Input> {
  if (!(await mayRead(path, options)))
    throw new EreError("input", `${path} is outside the folders that may be read.`);
  if (path === "-") return { file: pipedFile("stdin", () => process.stdin, options) };
  const found = await stat(path).catch((error) => fail(path, error));
  if (found.isDirectory()) return { folder: path, ...(await listFolder(path, options)) };
  const file = diskFile(path, options);
  return { file: found.isFile() ? file : pipedFile(path, () => createReadStream(path), options) };
}

export function diskFile(path: string, options: OpenOptions = {}): InputFile {
  const bytes = () => readBytes(path, () => createReadStream(path));
  return {
    path: normalize(path).replaceAll(sep, "/"),
    chunks: () => decode(path, bytes(), options),
    conversion: () => findConversion(path, bytes, options),
    async nearby(relative) {
      const target = join(dirname(path), relative);
      const found = await stat(target).catch(() => undefined);
      if (!found || !(await mayRead(target, options))) return [];
      return found.isDirectory() ? (await listFolder(target, options)).files : [diskFile(target, options)];
    },
  };
}

/** Names sort the same on every machine. */
async function listFolder(folder: string, options: OpenOptions): Promise<Listing> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => fail(folder, error));
  const parts: Listing[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    const why = await whyNotOpened(entry, path);
    if (entry.isSymbolicLink() && !(await mayRead(path, options)))
      parts.push({
        files: [],
        unread: [{ path, reason: `${path} leads outside the folders that may be read.` }],
      });
    else if (why)
      parts.push({ files: [], unread: [{ path, reason: `${path} ${why}. To read it, name it.` }] });
    else if (entry.isDirectory()) parts.push(await listFolder(path, options));
    else parts.push({ files: [diskFile(path, options)], unread: [] });
  }
  return { files: parts.flatMap(({ files }) => files), unread: parts.flatMap(({ unread }) => unread) };
}

interface Listing {
  readonly files: readonly InputFile[];
  readonly unread: readonly Unread[];
}

async function whyNotOpened(entry: Dirent, path: string): Promise<string | undefined> {
  if (entry.name.startsWith(".")) return "is hidden";
  if (entry.name.startsWith("~$")) return "is Office's lock on an open file";
  if (entry.isFile() || entry.isDirectory()) return undefined;
  // A broken link is opened, and fails as a missing file does.
  const target = await stat(path).catch(() => undefined);
  if (!target || target.isFile()) return undefined;
  return target.isDirectory() ? "is a link to a folder" : "is a pipe or a device";
}

const REPLAYED_CHARACTERS = 1_000_000;

/** A pipe cannot be opened twice, so its start is kept for the readers that follow the one that recognises it. */
function pipedFile(path: string, open: () => AsyncIterable<Buffer>, options: DecodeOptions): InputFile {
  const pipe = readBytes(path, open);
  let first: Promise<IteratorResult<Buffer>> | undefined;
  async function* bytes(): AsyncIterable<Buffer> {
    first ??= pipe.next();
    yield (await first).value;
    yield* pipe;
  }
  const source = decode(path, bytes(), options);
  let start: string[] | undefined = [];
  let [readers, length] = [0, 0];
  return {
    path,
    async *chunks() {
      if (!start)
        throw new EreError("input", `${path} is too long to be read twice from a pipe. Save it to a file.`);
      const isFirst = readers++ === 0;
      yield* start;
      for (let next = await source.next(); !next.done; next = await source.next()) {
        length += next.value.length;
        if (!isFirst && length > REPLAYED_CHARACTERS) start = undefined;
        start?.push(next.value);
        yield next.value;
      }
    },
    conversion: () => findConversion(path, bytes, options),
    nearby: async () => [],
  };
}

function decode(path: string, bytes: AsyncIterable<Buffer>, options: DecodeOptions): AsyncGenerator<string> {
  const isWide = /^(?:utf-?(?:16|32)|ucs)/i.test(options.encoding ?? "");
  return decodeText(isWide ? bytes : textBytes(path, bytes), options);
}

async function* readBytes(path: string, open: () => AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* fileBytes(path, open());
  } catch (error) {
    if (error instanceof EreError) throw error;
    fail(path, error);
  }
}

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist. Check the path.",
  EACCES: "may not be read. Check its permissions.",
  EISDIR: "is a folder, where a file is needed.",
  Z_BUF_ERROR: "is a gzip file that was cut short, so its end is missing. Copy or export it again.",
  Z_DATA_ERROR: "is a damaged gzip file, so its text cannot be trusted. Copy or export it again.",
};

function fail(path: string, cause: unknown): never {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  throw new EreError("input", `${path} ${FAULTS[code] ?? `cannot be read: ${message}`}`, { cause });
}
