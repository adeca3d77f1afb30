import type { OpenNetwork, Table } from "@erekit/ere-types";
import { FEATURES_A_PAIR, type Placed, pairFeatures } from "./candidates.ts";
import type { TextLayout } from "./layout.ts";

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

/** `open` is given the name of a file in the model's folder. */
export async function loadNetworks(open: OpenNetwork): Promise<Networks> {
  const encoder = await open(NETWORK_FILES[0], { parallel: "across-runs" });
  const scorer = await open(NETWORK_FILES[1]);
  const integers = (data: readonly number[], shape = [data.length]) => ({ data, shape });

  async function read(layout: TextLayout): Promise<Reading> {
    const tables = { vectors: new Float32Array(), tags: new Float32Array() };
    let wordsRead = 0;
    // Each window is a run of its own: it needs no padding, and its quantization depends on no other text.
    await Promise.all(
      layout.windows.map(async ({ ids, wordTokens }) => {
        const firstWord = wordsRead;
        wordsRead += wordTokens.length;
        const outputs = await encoder.run({
          ids: integers(ids, [1, ids.length]),
          words: integers(wordTokens),
        });
        for (const name of ["vectors", "tags"] as const) {
          const { data, shape } = outputs[name] as Table<Float32Array>;
          const columns = shape[1] as number;
          if (tables[name].length === 0) tables[name] = new Float32Array(layout.words.length * columns);
          tables[name].set(data, firstWord * columns);
        }
      }),
    );
    return { layout, ...tables };
  }

  const score: Networks["score"] = async ({ layout, vectors }, placed, pairs) => {
    const width = vectors.length / layout.words.length;
    const rows = new Map<number, number>();
    for (const pair of pairs)
      for (const mention of pair) if (!rows.has(mention)) rows.set(mention, rows.size);
    const mentions = new Float32Array(rows.size * width);
    for (const [mention, row] of rows) {
      const { word } = placed[mention] as Placed;
      mentions.set(vectors.subarray(word * width, (word + 1) * width), row * width);
    }
    const features: number[] = [];
    for (const [earlier, later] of pairs) features.push(...pairFeatures(placed, earlier, later));
    const { logits } = await scorer.run({
      mentions: { data: mentions, shape: [rows.size, width] },
      first: integers(pairs.map(([earlier]) => rows.get(earlier) as number)),
      second: integers(pairs.map(([, later]) => rows.get(later) as number)),
      features: integers(features, [pairs.length, FEATURES_A_PAIR]),
    });
    return (logits as Table<Float32Array>).data;
  };

  return {
    read,
    score,
    async close() {
      await encoder.close();
      await scorer.close();
    },
  };
}
