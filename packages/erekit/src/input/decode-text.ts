import { isAscii, isUtf8 } from "node:buffer";
import { EreError, UNDECODABLE } from "@erekit/ere-types";

export interface DecodeOptions {
  /** As iconv-lite names it. Default: it is recognised. */
  readonly encoding?: string | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

/**
 * Most encodings spell ASCII alike, so the choice waits for the first byte beyond it, however late that comes.
 * UTF-8 is checked and never guessed, and the libraries for the rest are loaded only for a file that needs them.
 */
export async function* decodeText(
  path: string,
  bytes: AsyncIterable<Buffer>,
  options: DecodeOptions,
): AsyncGenerator<string> {
  let { encoding } = options;
  let decoder: Decoder | undefined;
  let previous: Buffer = Buffer.alloc(0);
  for await (const block of wholeCharacters(bytes)) {
    if (!encoding && !isAscii(block))
      encoding = isUtf8(block) ? "utf-8" : await detect(path, Buffer.concat([previous, block]), options);
    if (!encoding || /^utf-?8$/i.test(encoding)) {
      const text = previous.length > 0 ? block.toString() : block.toString().replace(/^\uFEFF/, "");
      yield isUtf8(block) ? text : markLosses(text);
    } else {
      decoder ??= await openDecoder(encoding);
      const text = decoder.write(block);
      yield /^utf/i.test(encoding) ? text : markLosses(text);
    }
    previous = block;
  }
  yield markLosses(decoder?.end() ?? "");
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

const markLosses = (text: string): string => text.replaceAll("\uFFFD", UNDECODABLE);

async function detect(path: string, sample: Buffer, { onWarning }: DecodeOptions): Promise<string> {
  const { default: library } = await import("detect-file-encoding-and-language");
  const { encoding } = await (library as unknown as typeof library.default)(sample);
  if (encoding?.startsWith("UTF")) return encoding;
  if (!encoding) {
    throw new EreError(
      "input",
      `${path} is not UTF-8, and has too little text to tell its encoding by. Save it as UTF-8, or name the encoding: from Excel or Notepad it is most often --encoding windows-1252.`,
    );
  }
  onWarning?.(
    `Text that is not UTF-8 was read as ${encoding}. If its letters come out wrong, give --encoding.`,
  );
  return encoding;
}

async function openDecoder(encoding: string): Promise<Decoder> {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new EreError(
    "usage",
    `There is no encoding "${encoding}". Give one such as utf-8, utf-16le or windows-1252.`,
  );
}

/** Blocks that cut no UTF-8 character in two, so that each can be checked by itself. */
async function* wholeCharacters(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const block = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    const lead = block.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? block.length : Math.max(0, block.length - 3) + lead;
    rest = block.subarray(end);
    if (end > 0) yield block.subarray(0, end);
  }
  if (rest.length > 0) yield rest;
}
