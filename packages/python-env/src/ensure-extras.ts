import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import { cachePath, withPartialPath } from "@erekit/store";
import { askPython } from "./run-python.ts";
import { runUv } from "./run-uv.ts";

/** Each with those of its dependencies that LLaMA-Factory does not bring. */
const EXTRAS = {
  bitsandbytes: ["bitsandbytes==0.51.0"],
  deepspeed: ["deepspeed==0.20.4", "hjson", "msgpack", "ninja", "py-cpuinfo"],
} as const;

export type Extra = keyof typeof EXTRAS;

/**
 * The environment variables that let an interpreter import these. What it lacks is installed beside it, not
 * in it: Accelerate imports DeepSpeed wherever it finds it, and that fails on a machine with no CUDA compiler.
 */
export async function ensureExtras(
  python: string,
  extras: readonly Extra[],
  reporter: Reporter,
): Promise<Record<string, string>> {
  const folders: string[] = [];
  for (const name of extras) {
    if ((await askPython(python, `import importlib.metadata as m; m.version("${name}")`)) !== undefined)
      continue;
    const tag = await askPython(python, "import sys; print(sys.implementation.cache_tag)");
    const folder = cachePath("python", `${EXTRAS[name][0].replace("==", "-")}-${tag}`);
    if (!existsSync(folder)) await install(python, name, folder, reporter);
    folders.push(folder);
  }
  if (folders.length === 0) return {};
  const { PYTHONPATH, PATH } = process.env;
  return {
    PYTHONPATH: [...folders, PYTHONPATH].filter(Boolean).join(delimiter),
    PATH: [PATH, ...folders.map((folder) => join(folder, "bin"))].join(delimiter),
  };
}

async function install(python: string, name: Extra, folder: string, reporter: Reporter): Promise<void> {
  reporter.note(`Installing ${name} into ${folder}. This happens once.`);
  await mkdir(dirname(folder), { recursive: true });
  await withPartialPath(folder, async (partial) => {
    const args = ["pip", "install", "--python", python, "--no-deps", "--target", partial, ...EXTRAS[name]];
    await runUv(args, { job: `Installing ${name}`, log: `${folder}.log` });
    await rename(partial, folder);
  }).catch((error) => {
    // Another job may have installed it meanwhile.
    if (!existsSync(folder)) throw error;
  });
}
