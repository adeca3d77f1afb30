import { readFile } from "node:fs/promises";
import { askPython } from "./run-python.ts";

export interface Device {
  readonly gpu: boolean;
  /** Whether it computes in bfloat16 natively. Emulated, that is far slower than float32. */
  readonly bfloat16: boolean;
  /** The bytes of memory of each GPU. */
  readonly memories: readonly number[];
}

const ASK_CUDA = `
from torch import cuda
if cuda.is_available():
    memories = (cuda.get_device_properties(at).total_memory for at in range(cuda.device_count()))
    print(cuda.is_bf16_supported(including_emulation=False), *memories)
`;

export async function detectDevice(python: string): Promise<Device> {
  const [bfloat16, ...memories] = ((await askPython(python, ASK_CUDA)) ?? "").split(" ");
  if (bfloat16) return { gpu: true, bfloat16: bfloat16 === "True", memories: memories.map(Number) };
  const processor = await readFile("/proc/cpuinfo", "utf8").catch(() => "");
  return { gpu: false, bfloat16: /\b(avx512|amx)_bf16\b/.test(processor), memories: [] };
}
