import type { Tensor } from "onnxruntime-common";

/** This release has no types of its own; it re-exports those of onnxruntime-common. */
export type Runtime = typeof import("onnxruntime-common");

export interface Table<Data> {
  readonly data: Data;
  readonly shape: readonly number[];
}
/** By name: floats, or whole numbers of which none is negative. */
export type Inputs = Readonly<Record<string, Table<Float32Array | readonly number[]>>>;
export type Outputs = Readonly<Record<string, Table<Float32Array>>>;

export interface Network {
  run(inputs: Inputs): Promise<Outputs>;
  close(): Promise<void>;
}

/** On one thread. Other processes are started with this function's source, so it refers to nothing outside it. */
export async function openNetwork(runtime: Runtime, path: string): Promise<Network> {
  const session = await runtime.InferenceSession.create(path, { intraOpNumThreads: 1, logSeverityLevel: 3 });
  return {
    async run(inputs) {
      const feeds: Record<string, Tensor> = {};
      for (const [name, { data, shape }] of Object.entries(inputs)) {
        if (Array.isArray(data)) {
          // Each is its low half; a BigInt for each would cost more than the pair network.
          const halves = new Uint32Array(2 * data.length);
          for (let at = 0; at < data.length; at++) halves[2 * at] = data[at];
          feeds[name] = new runtime.Tensor("int64", new BigInt64Array(halves.buffer), shape);
        } else feeds[name] = new runtime.Tensor("float32", data as Float32Array, shape);
      }
      const outputs = Object.entries(await session.run(feeds));
      return Object.fromEntries(
        outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, shape: dims }]),
      );
    },
    async close() {
      await session.release();
    },
  };
}
