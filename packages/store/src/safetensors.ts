import { openAsBlob } from "node:fs";
import { EreError } from "@erekit/ere-types";
import { Float16Array } from "@petamoriken/float16";
import * as z from "zod";

export interface Tensor {
  readonly name: string;
  readonly shape: readonly number[];
  /** Row by row. Read on demand, so that a model need not fit in memory. */
  values(): Promise<Float32Array>;
}

const entrySchema = z.object({
  dtype: z.enum(["F32", "F16", "BF16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

export async function readSafetensors(path: string): Promise<Tensor[]> {
  try {
    const file = await openAsBlob(path);
    const dataStart = 8 + Number(new DataView(await file.slice(0, 8).arrayBuffer()).getBigUint64(0, true));
    const { __metadata__, ...header } = JSON.parse(await file.slice(8, dataStart).text());
    return Object.entries(z.record(z.string(), entrySchema).parse(header)).map(
      ([
        name,
        {
          dtype,
          shape,
          data_offsets: [start, end],
        },
      ]) => {
        if (dataStart + end > file.size) throw new Error(`it ends before the tensor ${name} does`);
        const bytes = file.slice(dataStart + start, dataStart + end);
        return { name, shape, values: async () => toFloat32(await bytes.arrayBuffer(), dtype) };
      },
    );
  } catch (cause) {
    throw new EreError(
      "input",
      `${path} is not a whole safetensors file of floats: ${(cause as Error).message}`,
      {
        cause,
      },
    );
  }
}

function toFloat32(bytes: ArrayBuffer, dtype: z.infer<typeof entrySchema>["dtype"]): Float32Array {
  if (dtype === "F32") return new Float32Array(bytes);
  if (dtype === "F16") return new Float32Array(new Float16Array(bytes));
  // bfloat16 is the upper half of a float32.
  const halves = new Uint16Array(bytes);
  const whole = new Uint32Array(halves.length);
  for (let index = 0; index < halves.length; index++) whole[index] = (halves[index] as number) << 16;
  return new Float32Array(whole.buffer);
}

export async function* halfPrecisionSafetensors(tensors: readonly Tensor[]): AsyncIterable<Uint8Array> {
  let end = 0;
  const entries = tensors.map(({ name, shape }) => {
    const start = end;
    end += shape.reduce((bytes, size) => bytes * size, 2);
    return [name, { dtype: "F16", shape, data_offsets: [start, end] }];
  });
  const json = JSON.stringify({ __metadata__: { format: "pt" }, ...Object.fromEntries(entries) });
  const header = Buffer.from(json.padEnd(Math.ceil(json.length / 8) * 8));
  yield new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer);
  yield header;
  for (const tensor of tensors) yield new Uint8Array(new Float16Array(await tensor.values()).buffer);
}
