import { type BaseModel, digestAdapter, ensureFile, readLora, readRunnableConfig } from "@erekit/store";
import { cachedGguf } from "./cached-gguf.ts";
import { ggufFile, real, text } from "./gguf-file.ts";
import { ggufName, ggufRows } from "./llama-architecture.ts";

/** The path of a PEFT adapter as GGUF in the cache, converted on first use. */
export async function convertAdapter(folder: string, base: BaseModel): Promise<string> {
  const { rank, scale, factors } = await readLora(folder);
  return ensureFile(cachedGguf(`${await digestAdapter(folder)}-lora`), async function* () {
    const config = await readRunnableConfig(base);
    const metadata = {
      "general.architecture": text(config.model_type),
      "general.type": text("adapter"),
      "adapter.type": text("lora"),
      // llama.cpp divides this by the rank.
      "adapter.lora.alpha": real(scale * rank),
    };
    yield* ggufFile(
      metadata,
      [...factors].flatMap(([weight, { a, b }]) => [
        { ...a, name: `${ggufName(weight)}.lora_a`, quantized: false },
        // B has the rows of the weight that it adds to.
        { ...b, name: `${ggufName(weight)}.lora_b`, quantized: false, values: () => ggufRows(b, config) },
      ]),
    );
  });
}
