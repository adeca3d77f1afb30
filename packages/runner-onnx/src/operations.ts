import type { Tensor } from "@erekit/store";
import { type GraphWriter, TYPES } from "./onnx-file.ts";
import {
  blockOf,
  LARGEST_BYTE,
  LARGEST_FACTOR,
  mixBlocks,
  mixingMatrix,
  quantizeRows,
  transpose,
} from "./quantize.ts";

/** The steps that a decoder is made of. Every value has one row for each token. */
export interface Operations {
  reshape(value: string, shape: readonly number[]): string;
  floats(tensor: Tensor): Promise<string>;
  /** See `mixBlocks`. */
  mix(value: string, width: number): string;
  /** Turns the rows into bytes, once for all the weights that multiply them. */
  multiplier(value: string, width: number): (weight: Tensor) => Promise<string>;
  /** Looks rows of a table up. They come mixed. */
  table(weight: Tensor): Promise<(rows: string) => string>;
}

export function createOperations({ apply, constant }: GraphWriter): Operations {
  const scalar = (value: number): string => constant("float32", [], Float32Array.of(value));
  const [byteStep, tiny] = [scalar(1 / LARGEST_BYTE), scalar(1e-20)];
  const zeroPoint = constant("uint8", [], Uint8Array.of(128));

  const reshape: Operations["reshape"] = (value, shape) =>
    apply("Reshape", [value, constant("int64", [shape.length], BigInt64Array.from(shape, BigInt))]);

  const mix: Operations["mix"] = (value, width) => {
    const block = blockOf(width);
    const matrix = constant("float32", [block, block], mixingMatrix(block));
    return reshape(apply("MatMul", [reshape(value, [-1, block]), matrix]), [-1, width]);
  };

  return {
    reshape,
    mix,
    floats: async ({ shape, values }) => constant("float32", shape, await values()),
    multiplier(value, width) {
      const mixed = mix(value, width);
      // Each token has its own scale, so its bytes do not depend on the tokens that run beside it.
      const largest = apply("Add", [apply("ReduceMax", [apply("Abs", [mixed])], { axes: [1] }), tiny]);
      const rows = apply("QuantizeLinear", [apply("Div", [mixed, largest]), byteStep, zeroPoint]);
      const rowScales = apply("Mul", [largest, byteStep]);
      return async ({ values }) => {
        const { bytes, scales } = quantizeRows(
          mixBlocks(await values(), blockOf(width)),
          width,
          LARGEST_FACTOR,
        );
        const columns = constant("int8", [width, scales.length], transpose(bytes, width));
        const columnScales = constant("float32", [scales.length], scales);
        return apply("com.microsoft.MatMulIntegerToFloat", [
          rows,
          columns,
          rowScales,
          columnScales,
          zeroPoint,
        ]);
      };
    },
    async table({ shape, values }) {
      const width = shape[1] as number;
      const { bytes, scales } = quantizeRows(mixBlocks(await values(), blockOf(width)), width, LARGEST_BYTE);
      const [table, rowScales] = [
        constant("int8", shape, bytes),
        constant("float32", [scales.length, 1], scales),
      ];
      return (rows) =>
        apply("Mul", [
          apply("Cast", [apply("Gather", [table, rows])], { to: TYPES.float32 }),
          apply("Gather", [rowScales, rows]),
        ]);
    },
  };
}
