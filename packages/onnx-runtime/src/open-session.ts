import type { Network, NetworkInputs, NetworkOutputs } from "@erekit/ere-types";
import type { InferenceSession, Tensor } from "onnxruntime-common";

/** What the native build and the WebAssembly build both export. */
export type Runtime = Pick<typeof import("onnxruntime-common"), "InferenceSession" | "Tensor">;

/** Opens a path, a URL or the bytes of a file on the calling thread. It uses no Node API. */
export async function openSession(
  runtime: Runtime,
  file: string | Uint8Array,
  { threads = 1, optimize = true }: { readonly threads?: number; readonly optimize?: boolean } = {},
): Promise<Network> {
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    graphOptimizationLevel: optimize ? "all" : "disabled",
    enableMemPattern: optimize,
  };
  const session = await runtime.InferenceSession.create(file as string, options);

  function toTensor({ data, shape }: NetworkInputs[string]): Tensor {
    if (data instanceof Float32Array) return new runtime.Tensor("float32", data, shape);
    if (data instanceof Int32Array) return new runtime.Tensor("int32", data, shape);
    return new runtime.Tensor("int64", toInt64(data), shape);
  }

  return {
    async run(inputs) {
      const feeds = Object.entries(inputs).map(([name, table]) => [name, toTensor(table)]);
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(
        outputs.map(([name, { data, dims }]) => [name, { data, shape: dims }]),
      ) as NetworkOutputs;
    },
    close: () => session.release(),
  };
}

/** Writes the two 32-bit halves of each number, since making a BigInt of each costs more than a small network. */
function toInt64(values: readonly number[]): BigInt64Array {
  const halves = new Int32Array(2 * values.length);
  values.forEach((value, at) => {
    halves[2 * at] = value;
    halves[2 * at + 1] = value >> 31;
  });
  return new BigInt64Array(halves.buffer);
}
