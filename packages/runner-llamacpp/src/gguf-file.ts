import {
  GGMLQuantizationType,
  type GGUFTypedMetadata,
  GGUFValueType,
  serializeGgufMetadata,
} from "@huggingface/gguf";

export interface GgufTensor {
  readonly name: string;
  /** Outermost first, as PyTorch has it. */
  readonly shape: readonly number[];
  readonly quantized: boolean;
  values(): Promise<Float32Array>;
}

export type GgufEntry = GGUFTypedMetadata[string];

export const text = (value: string): GgufEntry => ({ value, type: GGUFValueType.STRING });
export const whole = (value: number): GgufEntry => ({ value, type: GGUFValueType.UINT32 });
export const real = (value: number): GgufEntry => ({ value, type: GGUFValueType.FLOAT32 });

const ALIGNMENT = 32;
/** Q8_0 stores each block as a half-precision scale and one signed byte a value. */
export const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

/** The bytes of a GGUF file, one tensor in memory at a time. */
export async function* ggufFile(
  metadata: Readonly<Record<string, GgufEntry>>,
  tensors: readonly GgufTensor[],
): AsyncIterable<Uint8Array> {
  const counts = {
    version: { value: 3, type: GGUFValueType.UINT32 },
    tensor_count: { value: BigInt(tensors.length), type: GGUFValueType.UINT64 },
    kv_count: { value: BigInt(Object.keys(metadata).length), type: GGUFValueType.UINT64 },
  };
  // The table of tensors follows the metadata with no padding between.
  const header = [serializeGgufMetadata({ ...counts, ...metadata } as GGUFTypedMetadata, { alignment: 1 })];
  let offset = 0;
  for (const { name, shape, quantized } of tensors) {
    const type = quantized ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32;
    header.push(uint64(Buffer.byteLength(name)), Buffer.from(name), uint32(shape.length));
    header.push(...shape.toReversed().map(uint64), uint32(type), uint64(offset));
    const count = shape.reduce((product, size) => product * size, 1);
    offset += aligned(quantized ? (count / BLOCK) * BLOCK_BYTES : count * 4);
  }
  yield* padded(Buffer.concat(header));
  for (const tensor of tensors) {
    const values = await tensor.values();
    yield* padded(tensor.quantized ? quantize(values) : new Uint8Array(values.buffer));
  }
}

function quantize(values: Float32Array): Uint8Array {
  const bytes = new Uint8Array((values.length / BLOCK) * BLOCK_BYTES);
  const view = new DataView(bytes.buffer);
  for (let from = 0, to = 0; from < values.length; from += BLOCK, to += BLOCK_BYTES) {
    let largest = 0;
    for (let at = 0; at < BLOCK; at++) largest = Math.max(largest, Math.abs(values[from + at] as number));
    view.setFloat16(to, largest / 127, true);
    const factor = largest > 0 ? 127 / largest : 0;
    for (let at = 0; at < BLOCK; at++)
      bytes[to + 2 + at] = Math.floor((values[from + at] as number) * factor + 0.5);
  }
  return bytes;
}

const uint32 = (value: number): Uint8Array => new Uint8Array(Uint32Array.of(value).buffer);
const uint64 = (value: number): Uint8Array => new Uint8Array(BigUint64Array.of(BigInt(value)).buffer);
const aligned = (size: number): number => Math.ceil(size / ALIGNMENT) * ALIGNMENT;
const padded = (bytes: Uint8Array): Uint8Array[] => [
  bytes,
  new Uint8Array(aligned(bytes.length) - bytes.length),
];
