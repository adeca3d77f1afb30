import { EreError } from "@erekit/ere-types";
import manifest from "../package.json" with { type: "json" };

/** node-llama-cpp is so large that an install leaves it out until a model needs it. */
export async function importLlamaCpp(): Promise<typeof import("node-llama-cpp")> {
  try {
    return await import("node-llama-cpp");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new EreError(
      "usage",
      "Running a .gguf file, or a model of over a billion weights, needs node-llama-cpp (about 800 MB). Where erekit is installed, run: " +
        `npm install node-llama-cpp@${manifest.peerDependencies["node-llama-cpp"]}`,
      { cause },
    );
  }
}

/** Throws before a download or a training run whose result could not then be used. */
export async function requireLlamaCpp(): Promise<void> {
  await importLlamaCpp();
}

/** Whether node-llama-cpp is installed, and finds CUDA or Metal. */
export async function llamaCppHasGpu(): Promise<boolean> {
  const library = await importLlamaCpp().catch(() => undefined);
  const kinds = (await library?.getLlamaGpuTypes("supported")) ?? [];
  return kinds.includes("cuda") || kinds.includes("metal");
}
