/** A tensor: its values in row order, and the size of each axis. */
export interface Table<Data> {
  readonly data: Data;
  readonly shape: readonly number[];
}

/** By name. A plain array holds 32-bit whole numbers, which the network gets as int64. */
export type NetworkInputs = Readonly<Record<string, Table<Float32Array | Int32Array | readonly number[]>>>;
export type NetworkOutputs = Readonly<Record<string, Table<Float32Array | BigInt64Array>>>;

/** An ONNX file, ready to run. */
export interface Network {
  run(inputs: NetworkInputs): Promise<NetworkOutputs>;
  close(): Promise<void>;
}

/** Hints about speed, which a runtime may ignore. */
export interface NetworkOptions {
  /** How to use several cores: for overlapping runs, or within each run. Default: one core. */
  readonly parallel?: "across-runs" | "within-run";
  /** False for a graph that is already as it should run, and whose runs all differ in shape. */
  readonly optimize?: boolean;
}

/** All that an engine needs of a runtime, in Node or in a browser. */
export type OpenNetwork = (file: string, options?: NetworkOptions) => Promise<Network>;
