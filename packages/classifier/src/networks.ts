import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import type { InferenceSession, Tensor } from "onnxruntime-common";
import { FEATURES_A_PAIR, type Placed, pairFeatures } from "./candidates.js";
import type { TextLayout } from "./layout.js";

export const NETWORK_FILES = ["encoder.onnx", "pairs.onnx"] as const;

/** What the encoder made of a text: one row of each table for each word. */
export interface Reading {
  readonly layout: TextLayout;
  readonly vectors: Float32Array;
  readonly tags: Float32Array;
}

export interface Networks {
  read(layout: TextLayout): Promise<Reading>;
  /** One row of logits for each pair. */
  score(
    reading: Reading,
    placed: readonly Placed[],
    pairs: readonly (readonly [number, number])[],
  ): Promise<Float32Array>;
  close(): Promise<void>;
}

/** Past this, threads spend longer waiting for each other than working on a window. */
const MOST_THREADS = 8;

export async function loadNetworks(folder: string): Promise<Networks> {
  // This release has no types of its own; it re-exports those of onnxruntime-common.
  const runtime: typeof import("onnxruntime-common") = createRequire(import.meta.url)("onnxruntime-node");
  const open = (name: string, threads: number): Promise<InferenceSession> =>
    runtime.InferenceSession.create(join(folder, name), {
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
    }).catch((cause: Error) => {
      throw new EreError("input", `Cannot load ${join(folder, name)}: ${cause.message}`, { cause });
    });
  const encoder = await open(NETWORK_FILES[0], Math.min(MOST_THREADS, availableParallelism()));
  // A second pool of threads would spin against the encoder's.
  const scorer = await open(NETWORK_FILES[1], 1);
  function integers(values: readonly number[], shape = [values.length]): Tensor {
    // None is negative, so each is its low half; a BigInt for each would cost more than the pair network.
    const halves = new Uint32Array(2 * values.length);
    for (let at = 0; at < values.length; at++) halves[2 * at] = values[at] as number;
    return new runtime.Tensor("int64", new BigInt64Array(halves.buffer), shape);
  }

  async function read(layout: TextLayout): Promise<Reading> {
    const tables = { vectors: new Float32Array(), tags: new Float32Array() };
    let wordsRead = 0;
    // One window at a time needs no padding, and its quantization then depends on no other text.
    for (const { ids, wordTokens } of layout.windows) {
      const outputs = await encoder.run({ ids: integers(ids, [1, ids.length]), words: integers(wordTokens) });
      for (const name of ["vectors", "tags"] as const) {
        const { data, dims } = outputs[name] as Tensor;
        const columns = dims[1] as number;
        if (wordsRead === 0) tables[name] = new Float32Array(layout.words.length * columns);
        tables[name].set(data as Float32Array, wordsRead * columns);
      }
      wordsRead += wordTokens.length;
    }
    return { layout, ...tables };
  }

  const score: Networks["score"] = async ({ layout, vectors }, placed, pairs) => {
    const width = vectors.length / layout.words.length;
    const rows = new Map([...new Set(pairs.flat())].map((mention, row) => [mention, row]));
    const mentions = new Float32Array(rows.size * width);
    for (const [mention, row] of rows) {
      const { word } = placed[mention] as Placed;
      mentions.set(vectors.subarray(word * width, (word + 1) * width), row * width);
    }
    const features: number[] = [];
    for (const [earlier, later] of pairs) features.push(...pairFeatures(placed, earlier, later));
    const { logits } = await scorer.run({
      mentions: new runtime.Tensor("float32", mentions, [rows.size, width]),
      first: integers(pairs.map(([earlier]) => rows.get(earlier) as number)),
      second: integers(pairs.map(([, later]) => rows.get(later) as number)),
      features: integers(features, [pairs.length, FEATURES_A_PAIR]),
    });
    return (logits as Tensor).data as Float32Array;
  };

  return {
    read,
    score,
    async close() {
      await encoder.release();
      await scorer.release();
    },
  };
}
