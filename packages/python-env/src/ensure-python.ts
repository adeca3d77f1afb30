import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { EreError, type Reporter } from "@erekit/ere-types";
import { cachePath, digest } from "@erekit/store";
import { ensureEnvironment, programIn } from "./ensure-environment.ts";
import { askPython } from "./run-python.ts";
import { runUv } from "./run-uv.ts";

/** The latest that LLaMA-Factory's dependencies have builds for. */
const PYTHON = "3.14";
/** An environment for each trainer, named after the package that an environment of the user's is checked for. */
const ENVIRONMENTS = {
  // The script for shared rows replaces one of its internal classes.
  // With an older Gradio comes a Pillow that has to be compiled.
  llamafactory: { version: "0.9.5", others: ["gradio==5.50.0"] },
  onnx: { version: "1.24.0", others: ["torch==2.16.0", "transformers==5.27.1", "numpy==2.6.0"] },
} as const;
const SIZE = "about 6 GB on Linux, most of it PyTorch's CUDA libraries";

type Needed = keyof typeof ENVIRONMENTS;

export interface PythonOptions {
  /** An interpreter or an environment's folder, to use instead of our own. */
  readonly python?: string | undefined;
  readonly reporter: Reporter;
}

const pinsOf = (name: Needed): string[] => [
  `${name}==${ENVIRONMENTS[name].version}`,
  ...ENVIRONMENTS[name].others,
];

/** An interpreter that has a package. Unless one is named, it is made in the cache on first use. */
export async function ensurePython(needed: Needed, { python, reporter }: PythonOptions): Promise<string> {
  if (python !== undefined) return checkPython(python, needed);
  const pins = pinsOf(needed);
  const folder = cachePath("python", `${needed}-${digest([PYTHON, ...pins].join())}`);
  const interpreter = programIn(folder, "python");
  await ensureEnvironment(folder, async () => {
    reporter.note(
      `Installing ${pins.join(", ")} into ${folder}. This happens once and takes ${SIZE}. ` +
        "To use an environment of your own, pass `python`.",
    );
    const logging = {
      log: `${folder}.log`,
      onLine: (line: string) => /^(Downloading|Building) /.test(line) && reporter.progress(line.slice(0, 60)),
    };
    await runUv(["venv", "--python", PYTHON, folder], {
      job: `Finding or fetching Python ${PYTHON}`,
      ...logging,
    });
    await runUv(["pip", "install", "--python", interpreter, ...pins], {
      job: "Installing the trainer",
      ...logging,
    });
  });
  return interpreter;
}

async function checkPython(given: string, name: Needed): Promise<string> {
  const { version } = ENVIRONMENTS[name];
  const isFolder = (await stat(given).catch(() => undefined))?.isDirectory();
  const isCommand = !isFolder && basename(given) === given;
  // Scripts run in another folder, so a relative path must be fixed now.
  const python = isCommand ? given : resolve(isFolder ? programIn(given, "python") : given);
  if ((await askPython(python, "")) === undefined) {
    throw new EreError(
      "usage",
      `\`python: ${given}\` does not run. Name an interpreter or an environment's folder.`,
    );
  }
  const found = await askPython(python, `import importlib.metadata as m; print(m.version("${name}"))`);
  if (found === version) return python;
  throw new EreError(
    "usage",
    `${python} has ${found ? `${name} ${found}` : `no ${name}`}, and erekit needs ${version}. ` +
      `Run: ${python} -m pip install ${pinsOf(name).join(" ")}`,
  );
}
