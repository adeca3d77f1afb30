/** Without VNNI, x86 sums two byte products in 16 bits. Weights within this range cannot overflow that. */
export const LARGEST_FACTOR = 64;
export const LARGEST_BYTE = 127;
const LARGEST_BLOCK = 64;

/** How many neighbouring channels are mixed: a power of two that divides the width. */
export const blockOf = (width: number): number => Math.min(LARGEST_BLOCK, width & -width);

/**
 * Multiplies each block by an orthonormal Hadamard matrix, in place. Done to weights and inputs alike, it
 * changes no product, but spreads a decoder's few huge channels out, so that one scale serves a whole row.
 */
export function mixBlocks(values: Float32Array, block: number): Float32Array {
  for (let start = 0; start < values.length; start += block) {
    for (let half = 1; half < block; half *= 2) {
      for (let first = start; first < start + block; first += 2 * half) {
        for (let at = first; at < first + half; at++) {
          const [one, other] = [values[at] as number, values[at + half] as number];
          values[at] = (one + other) * Math.SQRT1_2;
          values[at + half] = (one - other) * Math.SQRT1_2;
        }
      }
    }
  }
  return values;
}

/** The matrix that `mixBlocks` multiplies by. It is its own inverse. */
export function mixingMatrix(block: number): Float32Array {
  const identity = Float32Array.from({ length: block * block }, (_, at) => Number(at % (block + 1) === 0));
  return mixBlocks(identity, block);
}

export interface ByteMatrix {
  readonly bytes: Int8Array;
  /** One for each row. */
  readonly scales: Float32Array;
}

export function quantizeRows(values: Float32Array, width: number, largest: number): ByteMatrix {
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(values.length / width);
  for (let row = 0; row < scales.length; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let most = 0;
    for (let at = start; at < end; at++) most = Math.max(most, Math.abs(values[at] as number));
    scales[row] = most / largest;
    const factor = most > 0 ? largest / most : 0;
    for (let at = start; at < end; at++) bytes[at] = Math.floor((values[at] as number) * factor + 0.5);
  }
  return { bytes, scales };
}

export function transpose(bytes: Int8Array, width: number): Int8Array {
  const rows = bytes.length / width;
  const columns = new Int8Array(bytes.length);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < width; column++)
      columns[column * rows + row] = bytes[row * width + column] as number;
  return columns;
}
