import { open, stat } from "node:fs/promises";
import { EreError } from "@erekit/ere-types";
import * as z from "zod";
import { FLOAT_TYPES, type FloatType } from "./float-types.ts";

export interface Tensor {
  readonly name: string;
  readonly dtype: FloatType;
  readonly shape: readonly number[];
  /** Row by row. Read on demand, so that a model need not fit in memory. */
  values(): Promise<Float32Array>;
}

const entrySchema = z.object({
  dtype: z.enum(["F32", "F16", "BF16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** Node moves less than 2 GB in one call. */
const CHUNK_BYTES = 2 ** 30;
/** The format's own limit. */
const LONGEST_HEADER = 1e8;

export async function readSafetensors(path: string): Promise<Tensor[]> {
  try {
    const { size } = await stat(path);
    const dataStart = 8 + Number(new DataView(await readBytes(path, 0, 8)).getBigUint64(0, true));
    if (dataStart > LONGEST_HEADER) throw new Error("it has no header");
    const { __metadata__, ...header } = JSON.parse(
      Buffer.from(await readBytes(path, 8, dataStart)).toString(),
    );
    return Object.entries(z.record(z.string(), entrySchema).parse(header)).map(
      ([name, { dtype, shape, data_offsets }]) => {
        const [start, end] = [dataStart + data_offsets[0], dataStart + data_offsets[1]];
        if (end > size) throw new Error(`it ends before the tensor ${name} does`);
        return {
          name,
          dtype,
          shape,
          values: async () => FLOAT_TYPES[dtype].read(await readBytes(path, start, end)),
        };
      },
    );
  } catch (cause) {
    throw new EreError(
      "input",
      `${path} is not a whole safetensors file of floats: ${(cause as Error).message}`,
      { cause },
    );
  }
}

async function readBytes(path: string, start: number, end: number): Promise<ArrayBuffer> {
  const bytes = new ArrayBuffer(end - start);
  const file = await open(path);
  try {
    for (let at = 0; at < bytes.byteLength; ) {
      const chunk = new Uint8Array(bytes, at, Math.min(CHUNK_BYTES, bytes.byteLength - at));
      const { bytesRead } = await file.read(chunk, 0, chunk.length, start + at);
      if (bytesRead === 0) throw new Error("it is cut short");
      at += bytesRead;
    }
    return bytes;
  } finally {
    await file.close();
  }
}

/** The bytes of a safetensors file, one tensor in memory at a time. */
export async function* safetensorsFile(tensors: readonly Tensor[]): AsyncIterable<Uint8Array> {
  let end = 0;
  const entries = tensors.map(({ name, dtype, shape }) => {
    const start = end;
    end += shape.reduce((bytes, size) => bytes * size, FLOAT_TYPES[dtype].bytes);
    return [name, { dtype, shape, data_offsets: [start, end] }];
  });
  const json = JSON.stringify({ __metadata__: { format: "pt" }, ...Object.fromEntries(entries) });
  const header = Buffer.from(json.padEnd(Math.ceil(json.length / 8) * 8));
  yield new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer);
  yield header;
  for (const tensor of tensors) {
    const bytes = FLOAT_TYPES[tensor.dtype].write(await tensor.values());
    for (let at = 0; at < bytes.byteLength; at += CHUNK_BYTES)
      yield new Uint8Array(bytes, at, Math.min(CHUNK_BYTES, bytes.byteLength - at));
  }
}

export function halfPrecisionSafetensors(tensors: readonly Tensor[]): AsyncIterable<Uint8Array> {
  return safetensorsFile(tensors.map((tensor) => ({ ...tensor, dtype: "F16" })));
}
