import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { EreError } from "@erekit/ere-types";

/** Real text packs to a tenth or a twentieth of its size. gzip reaches a thousandth only on one thing repeated. */
const MOST_RATIO = 100;
/** A whole document may be one thing repeated. */
const FREE_BYTES = 2_100_000;

export const isGzip = (start: Buffer): boolean => start[0] === 0x1f && start[1] === 0x8b;

/** Unpacks gzip. Every reader's work grows with its input, so none is given a stretch that swells past the limit. */
export async function* unpack(path: string, bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: 65_536 });
  const held: Buffer[] = [];
  let [size, passed] = [0, 0];
  // An error also ends the stream that is read, so the callback has nothing to add.
  for await (const chunk of pipeline(bytes, gunzip, () => {})) {
    held.push(chunk);
    size += chunk.length;
    if (size <= MOST_RATIO * gunzip.bytesWritten) {
      passed = size;
      yield* held.splice(0);
    } else if (size - passed > FREE_BYTES) {
      throw new EreError(
        "input",
        `${path} unpacks to more than ${MOST_RATIO} times its size, which is the limit, and was not read to its end. If that is what it should hold, unpack it with gunzip first.`,
      );
    }
  }
  yield* held;
}
