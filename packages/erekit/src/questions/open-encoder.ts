import { inBatches, type Network, type Reporter, silentReporter, type Table } from "@erekit/ere-types";
import { type SentenceEncoder, toUnit } from "@erekit/questions";
import { loadTokenizer, openBaseModel } from "@erekit/store";

/** all-MiniLM-L6-v2 (Apache-2.0) in 8 bits. The questions' thresholds were chosen for it. */
const MINILM = { name: "hf:Xenova/all-MiniLM-L6-v2", revision: "751bff37182d3f1213fa05d7196b954e230abad9" };
const NETWORK = "onnx/model_quantized.onnx";
/** The length that it was trained at. Phrases and sentences are shorter. */
const MOST_TOKENS = 128;
const BATCH = 32;

export interface OpenEncoder extends SentenceEncoder, AsyncDisposable {}

/** The sentence encoder, from the hub or from a folder with a copy of it. It loads when it is first needed. */
export function openEncoder(folder?: string, reporter: Reporter = silentReporter): OpenEncoder {
  async function load() {
    const reference = folder === undefined ? MINILM : { name: folder };
    const tokenizer = await loadTokenizer(await openBaseModel(reference, reporter));
    const file = await (await openBaseModel({ ...reference, subfolder: "onnx" }, reporter)).file(NETWORK);
    const { onnxRuntime } = await import("@erekit/onnx-runtime");
    return { tokenizer, network: await onnxRuntime(reporter)(file) };
  }
  let loading: ReturnType<typeof load> | undefined;

  return {
    async encode(texts) {
      loading ??= load().catch((error) => {
        loading = undefined;
        throw error;
      });
      const { tokenizer, network } = await loading;
      const [first = 0, last = 0] = tokenizer.frame;
      const rows = texts.map((text, at) => ({
        at,
        ids: [first, ...tokenizer.encode(text).slice(0, MOST_TOKENS - 2), last],
      }));
      const vectors = new Array<Float32Array>(texts.length);
      let done = 0;
      // Texts of one length need no padding.
      for (const alike of Map.groupBy(rows, ({ ids }) => ids.length).values()) {
        for (const batch of inBatches(alike, BATCH)) {
          const pooled = await runBatch(
            network,
            batch.map(({ ids }) => ids),
          );
          for (const [row, { at }] of batch.entries()) vectors[at] = pooled[row] as Float32Array;
          done += batch.length;
          if (texts.length > 100 * BATCH) reporter.progress(`Comparing phrases: ${done} of ${texts.length}`);
        }
      }
      return vectors;
    },
    async [Symbol.asyncDispose]() {
      await (await loading)?.network.close();
    },
  };
}

/** The mean of each text's token vectors, scaled to length 1. */
async function runBatch(network: Network, rows: readonly (readonly number[])[]): Promise<Float32Array[]> {
  const ids = rows.flat();
  const shape = [rows.length, ids.length / rows.length];
  const outputs = await network.run({
    input_ids: { data: ids, shape },
    attention_mask: { data: ids.map(() => 1), shape },
    token_type_ids: { data: ids.map(() => 0), shape },
  });
  const { data } = outputs.last_hidden_state as Table<Float32Array>;
  const width = data.length / ids.length;
  return rows.map(({ length }, row) => {
    const sum = new Float32Array(width);
    for (let token = row * length; token < (row + 1) * length; token++)
      for (let at = 0; at < width; at++) sum[at] = (sum[at] as number) + (data[token * width + at] as number);
    return toUnit(sum);
  });
}
