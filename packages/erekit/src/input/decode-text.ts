import { isUtf8 } from "node:buffer";
import { EreError, UNDECODABLE } from "@erekit/ere-types";

export interface DecodeOptions {
  /** As iconv-lite names it. Default: UTF-8. A file's byte-order mark comes before either. */
  readonly encoding?: string | undefined;
}

const MARKS = { efbbbf: "utf-8", fffe0000: "utf-32le", fffe: "utf-16le", feff: "utf-16be" };

/** Nothing is guessed. Bytes that spell no character are marked, so that a reader refuses just their record. */
export async function* decodeText(
  bytes: AsyncIterable<Buffer>,
  options: DecodeOptions,
): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  for await (const block of wholeCharacters(bytes)) {
    decoder ??= await openDecoder(markedEncoding(block) ?? options.encoding ?? "utf-8");
    yield decoder.write(block);
  }
  yield decoder?.end() ?? "";
}

const markedEncoding = (start: Buffer): string | undefined =>
  Object.entries(MARKS).find(([mark]) => start.toString("hex", 0, 4).startsWith(mark))?.[1];

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

async function openDecoder(encoding: string): Promise<Decoder> {
  if (/^utf-?8$/i.test(encoding)) return utf8Decoder();
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding, { defaultCharUnicode: UNDECODABLE });
  throw new EreError(
    "usage",
    `There is no encoding "${encoding}". Give one such as utf-8, utf-16le or windows-1252.`,
  );
}

/** A sound text may hold U+FFFD too, so that character alone does not show a loss. */
function utf8Decoder(): Decoder {
  const decoder = new TextDecoder();
  const mark = (text: string): string => text.replaceAll("\uFFFD", UNDECODABLE);
  return {
    write(block) {
      const text = decoder.decode(block, { stream: true });
      return isUtf8(block) ? text : mark(text);
    },
    end: () => mark(decoder.decode()),
  };
}

/** Blocks that cut no UTF-8 character in two, so that each can be checked by itself. */
async function* wholeCharacters(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const block = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    const lead = block.subarray(-3).findLastIndex((byte) => byte >= 0xc0 && byte < 0xf8);
    const end = lead < 0 ? block.length : Math.max(0, block.length - 3) + lead;
    rest = block.subarray(end);
    if (end > 0) yield block.subarray(0, end);
  }
  if (rest.length > 0) yield rest;
}
