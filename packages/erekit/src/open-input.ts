import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, normalize, sep } from "node:path";
import { EreError, type InputFile } from "@erekit/ere-types";
import type { Input } from "@erekit/formats";

/** A file, a folder with all below it, or `-` for standard input. */
export async function openInput(path: string): Promise<Input> {
  if (path === "-") return { file: pipedFile("stdin", process.stdin) };
  const found = await stat(path).catch((error) => fail(path, error));
  if (found.isDirectory()) return { folder: path, files: await filesUnder(path) };
  return { file: found.isFile() ? diskFile(path) : pipedFile(path, createReadStream(path)) };
}

export function diskFile(path: string): InputFile {
  return {
    path: normalize(path).replaceAll(sep, "/"),
    chunks: () => decode(path, createReadStream(path)),
    async nearby(relative) {
      const target = join(dirname(path), relative);
      const found = await stat(target).catch(() => undefined);
      if (!found) return [];
      return found.isDirectory() ? filesUnder(target) : [diskFile(target)];
    },
  };
}

/** Names sort the same on every machine, and hidden files are not documents. */
async function filesUnder(folder: string): Promise<InputFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => fail(folder, error));
  const files: InputFile[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith(".")) continue;
    const path = join(folder, entry.name);
    files.push(entry.isDirectory() ? await filesUnder(path) : [diskFile(path)]);
  }
  return files.flat();
}

const REPLAYED_CHARACTERS = 8_000_000;

/** A pipe cannot be opened twice, so its start is kept for the readers that follow the one that recognises it. */
function pipedFile(path: string, bytes: AsyncIterable<Uint8Array>): InputFile {
  const source = decode(path, bytes);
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
    nearby: async () => [],
  };
}

async function* decode(path: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    fail(path, error);
  }
}

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist. Check the path.",
  EACCES: "may not be read. Check its permissions.",
  EISDIR: "is a folder, where a file is needed.",
  ERR_ENCODING_INVALID_ENCODED_DATA:
    "is not UTF-8 text. If its encoding is UTF-16 or Windows-1252, save it as UTF-8; if it is an archive, unpack it.",
};

function fail(path: string, cause: unknown): never {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  throw new EreError("input", `${path} ${FAULTS[code] ?? `cannot be read: ${message}`}`, { cause });
}
