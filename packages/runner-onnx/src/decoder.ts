import { EreError, type NetworkInputs, type OpenNetwork, type Table } from "@erekit/ere-types";
import { type DecoderConfig, ropeDivisors } from "@erekit/store";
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

export async function openDecoder(open: OpenNetwork, path: string, config: DecoderConfig): Promise<Decoder> {
  const network = await open(path, { parallel: "within-run", optimize: false }).catch((cause: Error) => {
    throw new EreError("failed", `${cause.message}. Delete it, and run again.`, { cause });
  });
  const { head_dim, num_key_value_heads: keyHeads } = config;
  const rowSize = keyHeads * head_dim;
  const names = memoryNames(config);
  const speeds = Array.from(
    ropeDivisors(config),
    (divisor, pair) => config.rope_theta ** ((-2 * pair) / head_dim) / divisor,
  );
  const integers = (values: readonly number[]) => ({ data: Int32Array.from(values), shape: [values.length] });
  const floats = (data: Float32Array, ...shape: number[]) => ({ data, shape });

  function rotations(positions: readonly number[]): Record<"cosines" | "sines", Table<Float32Array>> {
    const table = (wave: (angle: number) => number, sign: number): Table<Float32Array> => {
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
      const feeds: Record<string, NetworkInputs[string]> = {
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
      const outputs = await network.run(feeds);
      const dataOf = (name: string): Float32Array => (outputs[name] as Table<Float32Array>).data;
      for (const name of names) {
        const [held, added] = [memory.get(name) as Float32Array, dataOf(`new_${name}`)];
        for (const [at, cell] of cells.entries())
          held.set(added.subarray(at * rowSize, (at + 1) * rowSize), cell * rowSize);
      }
      const likeliest = Array.from((outputs.likeliest as Table<BigInt64Array>).data, Number);
      return { logits: Array.from(dataOf("logits")), likeliest };
    },
    close: network.close,
  };
}
