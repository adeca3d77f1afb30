import { readFile } from "node:fs/promises";
import { askPython } from "./run-python.js";

export interface Device {
  readonly gpu: boolean;
  /** Whether it computes in bfloat16 natively. Emulated, that is far slower than float32. */
  readonly bfloat16: boolean;
}

export async function detectDevice(python: string): Promise<Device> {
  const cuda = await askPython(
    python,
    "from torch import cuda; print(cuda.is_bf16_supported(including_emulation=False) if cuda.is_available() else '')",
  );
  if (cuda) return { gpu: true, bfloat16: cuda === "True" };
  const processor = await readFile("/proc/cpuinfo", "utf8").catch(() => "");
  return { gpu: false, bfloat16: /\b(avx512|amx)_bf16\b/.test(processor) };
}
