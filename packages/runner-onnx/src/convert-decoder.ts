import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import {
  type BaseModel,
  cachePath,
  type DecoderConfig,
  digestAdapter,
  ensureFile,
  identifyWeights,
  layerSides,
  readDecoderWeights,
  readLora,
} from "@erekit/store";
import { decoderGraph } from "./decoder-graph.ts";

/** Raise it when a conversion would write other bytes, so that no earlier file is used. */
const CONVERTER = 1;
/** An ONNX file ends at 2 GB, and each adapter is merged into a copy of its own. */
const MOST_WEIGHTS = 1e9;
/** An experiment trains an adapter for each arm, fold and seed, and each is the size of its base. */
const FILES_KEPT = 8;

/** Whether the model is small enough for this engine. */
export function suitsOnnx(config: DecoderConfig): boolean {
  const layers = config.num_hidden_layers * layerSides(config);
  return config.hidden_size * (layers + 3 * config.vocab_size) <= MOST_WEIGHTS;
}

/** The path of the model in the cache, with any adapter merged in, converted on first use. */
export async function convertDecoder(
  base: BaseModel,
  config: DecoderConfig,
  { adapter, reporter }: { readonly adapter?: string | undefined; readonly reporter: Reporter },
): Promise<string> {
  const name = [
    await identifyWeights(base),
    adapter ? await digestAdapter(adapter) : "base",
    `v${CONVERTER}`,
  ];
  return ensureFile(cachePath("decoders", `${name.join("-")}.onnx`), async function* () {
    const weights = await readDecoderWeights(base, config, adapter ? await readLora(adapter) : undefined);
    reporter.note(`Converting ${base.reference.name} to 8 bits. The result is kept for later runs.`);
    await makeRoom(cachePath("decoders"));
    yield* decoderGraph(config, weights);
  });
}

/** Another job may have removed the file meanwhile. */
const madeAt = async (path: string): Promise<number> =>
  (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;

async function makeRoom(folder: string): Promise<void> {
  const paths = (await readdir(folder))
    .filter((name) => name.endsWith(".onnx"))
    .map((name) => join(folder, name));
  const files = await Promise.all(paths.map(async (path) => ({ path, time: await madeAt(path) })));
  for (const { path } of files.sort((a, b) => b.time - a.time).slice(FILES_KEPT - 1))
    await rm(path, { force: true });
}
