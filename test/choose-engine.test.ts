import { silentReporter } from "@erekit/ere-types";
import { openBaseModel } from "@erekit/store";
import { chooseEngine } from "erekit";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "./support/ere.ts";
import { writeWeightlessBase } from "./support/made-up-base.ts";

// CI has no GPU, so what node-llama-cpp finds is made up. `false` is its name for the CPU.
const getLlamaGpuTypes = vi.hoisted(() => vi.fn());
vi.mock("node-llama-cpp", () => ({ getLlamaGpuTypes }));

const scratch = scratchFolder();

test.each([
  ["small", [false], "onnx"],
  ["small", ["vulkan", false], "onnx"],
  ["small", ["cuda", "vulkan", false], "llama.cpp"],
  ["small", ["metal", false], "llama.cpp"],
  ["large", [false], "llama.cpp"],
])("a %s model, with the devices %j, runs in %s", async (size, devices, engine) => {
  getLlamaGpuTypes.mockResolvedValue(devices);
  const shape = size === "large" ? { hidden_size: 2048, intermediate_size: 8192, num_hidden_layers: 24 } : {};
  const base = await openBaseModel(
    { name: await writeWeightlessBase(scratch.path(size), shape) },
    silentReporter,
  );
  expect(await chooseEngine(base)).toBe(engine);
});
