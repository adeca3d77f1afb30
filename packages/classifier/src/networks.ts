import type { OpenNetwork, Table } from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import { FEATURES_A_PAIR, FORMAT_1_FEATURES, type Placed, pairFeatures } from "./features.ts";
import type { Group } from "./groups.ts";
import type { TextLayout } from "./layout.ts";

export const NETWORK_FILES = ["encoder.onnx", "pairs.onnx"] as const;

/** What the encoder made of a text: one row of each table for each word. Format 1 gives no phrases. */
export interface Reading {
  readonly layout: TextLayout;
  /** In half precision from format 2 on, since they are most of the memory that a long text takes. */
  readonly vectors: Float32Array | Float16Array;
  readonly tags: Float32Array;
  readonly phrases: Float32Array;
}

/** One row of each table for each pair. Format 1 gives no details. */
export interface Scores {
  readonly logits: Float32Array;
  readonly details: Float32Array;
}

export interface Networks {
  read(layout: TextLayout): Promise<Reading>;
  score(reading: Reading, placed: readonly Placed[], group: Group, asCorpus: boolean): Promise<Scores>;
  close(): Promise<void>;
}

type Floats = Readonly<Record<string, Table<Float32Array> | undefined>>;

/** `open` is given the name of a file in the model's folder. */
export async function loadNetworks(
  open: OpenNetwork,
  { version }: Pick<ClassifierSettings, "version">,
): Promise<Networks> {
  const encoder = await open(NETWORK_FILES[0], { parallel: "across-runs" });
  const scorer = await open(NETWORK_FILES[1]);
  const featureCount = version > 1 ? FEATURES_A_PAIR : FORMAT_1_FEATURES;
  const integers = (data: readonly number[], shape = [data.length]) => ({ data, shape });

  async function read(layout: TextLayout): Promise<Reading> {
    const none = new Float32Array();
    const tables: { -readonly [Name in "vectors" | "tags" | "phrases"]: Reading[Name] } = {
      vectors: none,
      tags: none,
      phrases: none,
    };
    let wordsRead = 0;
    // Each window is a run of its own: it needs no padding, and its quantization depends on no other text.
    await Promise.all(
      layout.windows.map(async ({ ids, wordTokens, before, after }) => {
        const firstWord = wordsRead;
        wordsRead += wordTokens.length;
        const outputs = (await encoder.run({
          ids: integers(ids, [1, ids.length]),
          words: integers([...before, ...wordTokens, ...after]),
        })) as Floats;
        for (const name of ["vectors", "tags", "phrases"] as const) {
          const { data, shape: [, columns = 0] = [] } = outputs[name] ?? {};
          if (!data) continue;
          const size = layout.words.length * columns;
          if (tables[name] === none) {
            if (name === "vectors" && version > 1) tables.vectors = new Float16Array(size);
            else tables[name] = new Float32Array(size);
          }
          const own = data.subarray(before.length * columns, (before.length + wordTokens.length) * columns);
          tables[name].set(own, firstWord * columns);
        }
      }),
    );
    return { layout, ...tables };
  }

  const score: Networks["score"] = async ({ layout, vectors }, placed, { members, pairs }, asCorpus) => {
    const width = vectors.length / layout.words.length;
    const rows = new Map(members.map((member, row) => [member, row]));
    const mentions = new Float32Array(rows.size * width);
    for (const [member, row] of rows) {
      const { word } = placed[member] as Placed;
      mentions.set(vectors.subarray(word * width, (word + 1) * width), row * width);
    }
    const { logits, details } = (await scorer.run({
      mentions: { data: mentions, shape: [rows.size, width] },
      first: integers(pairs.map(([earlier]) => rows.get(earlier) as number)),
      second: integers(pairs.map(([, later]) => rows.get(later) as number)),
      features: integers(pairFeatures(placed, pairs, featureCount), [pairs.length, featureCount]),
      ...(version > 1 && { corpus: { data: Float32Array.of(Number(asCorpus)), shape: [1] } }),
    })) as Floats;
    return { logits: (logits as Table<Float32Array>).data, details: details?.data ?? new Float32Array() };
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
