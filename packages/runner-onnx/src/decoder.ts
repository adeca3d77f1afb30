import { createRequire } from "node:module";
import { EreError } from "@erekit/ere-types";
import { type DecoderConfig, ropeDivisors, usableCores } from "@erekit/store";
import type { Tensor } from "onnxruntime-common";
import { memoryNames } from "./decoder-graph.ts";

/** Tokens that are read together. */
export interface Step {
  readonly tokens: readonly number[];
  readonly positions: readonly number[];
  /** A row for each token, with 0 for each row of the memory and then each of these tokens that it sees. */
  readonly mask: Float32Array;
  /** The row of the memory that each token is then kept in. */
  readonly cells: readonly number[];
  /** Side by side: an index into `tokens`, and a token whose logit after it is wanted. */
  readonly asking: readonly number[];
  readonly allowed: readonly number[];
  /** Indices into `tokens` after which the likeliest token is wanted. */
  readonly writing: readonly number[];
}

/** The keys and values of every layer, a row for each token. It grows as needed. */
export type Memory = Map<string, Float32Array>;

export interface Decoder {
  read(step: Step, memory: Memory): Promise<{ logits: number[]; likeliest: number[] }>;
  close(): Promise<void>;
}

export async function openDecoder(path: string, config: DecoderConfig): Promise<Decoder> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const runtime: typeof import("onnxruntime-common") = createRequire(import.meta.url)("onnxruntime-node");
  const session = await runtime.InferenceSession.create(path, {
    intraOpNumThreads: usableCores(),
    logSeverityLevel: 3,
    // The graph is already as it should run, and no two steps have one shape.
    graphOptimizationLevel: "disabled",
    enableMemPattern: false,
  }).catch((cause: Error) => {
    throw new EreError("failed", `Cannot load ${path}: ${cause.message}. Delete it, and run again.`, {
      cause,
    });
  });
  const { head_dim, num_key_value_heads: keyHeads } = config;
  const rowSize = keyHeads * head_dim;
  const names = memoryNames(config);
  const speeds = Array.from(
    ropeDivisors(config),
    (divisor, pair) => config.rope_theta ** ((-2 * pair) / head_dim) / divisor,
  );
  const integers = (values: readonly number[]): Tensor => new runtime.Tensor(Int32Array.from(values));
  const floats = (values: Float32Array, ...shape: number[]): Tensor => new runtime.Tensor(values, shape);

  function rotations(positions: readonly number[]): Record<"cosines" | "sines", Tensor> {
    const table = (wave: (angle: number) => number, sign: number): Tensor => {
      const rows = positions.flatMap((position) => {
        const half = speeds.map((speed) => wave(position * speed));
        return [...half.map((value) => sign * value), ...half];
      });
      return floats(Float32Array.from(rows), positions.length, 1, head_dim);
    };
    return { cosines: table(Math.cos, 1), sines: table(Math.sin, -1) };
  }

  function withRoom(memory: Memory, name: string, rows: number): Float32Array {
    const held = memory.get(name) ?? new Float32Array();
    if (held.length >= rows * rowSize) return held;
    const grown = new Float32Array(2 * rows * rowSize);
    grown.set(held);
    memory.set(name, grown);
    return grown;
  }

  return {
    async read({ tokens, positions, mask, cells, asking, allowed, writing }, memory) {
      const remembered = mask.length / tokens.length - tokens.length;
      const feeds: Record<string, Tensor> = {
        ...rotations(positions),
        tokens: integers(tokens),
        mask: floats(mask, tokens.length, remembered + tokens.length),
        asking: integers(asking),
        allowed: integers(allowed),
        writing: integers(writing),
      };
      for (const name of names) {
        const rows = withRoom(memory, name, remembered + tokens.length).subarray(0, remembered * rowSize);
        feeds[name] = floats(rows, remembered, keyHeads, head_dim);
      }
      const outputs = await session.run(feeds);
      const dataOf = (name: string): Float32Array => (outputs[name] as Tensor).data as Float32Array;
      for (const name of names) {
        const [held, added] = [memory.get(name) as Float32Array, dataOf(`new_${name}`)];
        for (const [at, cell] of cells.entries())
          held.set(added.subarray(at * rowSize, (at + 1) * rowSize), cell * rowSize);
      }
      return { logits: Array.from(dataOf("logits")), likeliest: Array.from(dataOf("likeliest"), Number) };
    },
    close: () => session.release(),
  };
}
