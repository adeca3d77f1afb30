import { existsSync } from "node:fs";
import { mkdir, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { EreError, type Reporter } from "@erekit/ere-types";
import { cachePath } from "@erekit/store";
import lockfile from "proper-lockfile";
import { askPython, runPython } from "./run-python.ts";

/** What each trainer needs. One environment holds both, since most of it is the PyTorch that they share. */
const PACKAGES = {
  // The script for shared rows replaces one of its internal classes.
  llamafactory: "0.9.5",
  onnx: "1.24.0",
};
const SIZE = "about 7 GB on Linux, most of it PyTorch's CUDA libraries";

export interface PythonOptions {
  /** An interpreter or an environment's folder, to use instead of our own. */
  readonly python?: string | undefined;
  readonly reporter: Reporter;
}

/** On Windows, often only the launcher `py` is on the PATH. */
const INTERPRETERS = ["python3", "python", "python3.13", "python3.12", "python3.11", "py"];

const pins = Object.entries(PACKAGES).map(([name, version]) => `${name}==${version}`);

/** An interpreter that has a package. Unless one is named, it is made in the cache on first use. */
export async function ensurePython(
  needed: keyof typeof PACKAGES,
  { python, reporter }: PythonOptions,
): Promise<string> {
  if (python !== undefined) return checkPython(python, needed);
  const folder = cachePath("python", pins.join("-").replaceAll("==", "-"));
  // An environment cannot be made elsewhere and moved, so a marker tells a whole one from a broken one.
  const marker = join(folder, ".complete");
  const isReady = (): boolean => existsSync(marker) && existsSync(interpreterIn(folder));
  if (isReady()) return interpreterIn(folder);

  await mkdir(folder, { recursive: true });
  // Jobs that start together wait for the first one's install.
  const release = await lockfile.lock(folder, {
    stale: 60_000,
    retries: { forever: true, maxTimeout: 2000 },
  });
  try {
    if (!isReady()) await install(folder, reporter);
    await writeFile(marker, "");
  } finally {
    await release();
  }
  return interpreterIn(folder);
}

async function install(folder: string, reporter: Reporter): Promise<void> {
  const system = await findSystemPython();
  reporter.note(
    `Installing ${pins.join(" and ")} into ${folder}. This happens once and takes ${SIZE}. ` +
      "To use an environment of your own, pass --python.",
  );
  const options = {
    job: "Installing the trainers",
    log: `${folder}.log`,
    onLine: (line: string) => /^(Collecting|Installing) /.test(line) && reporter.progress(line.slice(0, 60)),
  };
  await runPython(system, ["-m", "venv", "--clear", folder], options);
  await runPython(interpreterIn(folder), ["-m", "pip", "install", ...pins], options);
}

async function findSystemPython(): Promise<string> {
  for (const name of INTERPRETERS) {
    if ((await askPython(name, "import sys; print(sys.version_info >= (3, 11))")) === "True") return name;
  }
  throw new EreError(
    "failed",
    "Training needs Python 3.11 or later on the PATH. Install it, or pass --python.",
  );
}

async function checkPython(given: string, name: keyof typeof PACKAGES): Promise<string> {
  const version = PACKAGES[name];
  const isFolder = (await stat(given).catch(() => undefined))?.isDirectory();
  const isCommand = !isFolder && basename(given) === given;
  // Scripts run in another folder, so a relative path must be fixed now.
  const python = isCommand ? given : resolve(isFolder ? interpreterIn(given) : given);
  if ((await askPython(python, "")) === undefined) {
    throw new EreError(
      "usage",
      `--python ${given} does not run. Name an interpreter or an environment's folder.`,
    );
  }
  const found = await askPython(python, `import importlib.metadata as m; print(m.version("${name}"))`);
  if (found === version) return python;
  throw new EreError(
    "usage",
    `${python} has ${found ? `${name} ${found}` : `no ${name}`}, and erekit needs ${version}. ` +
      `Run: ${python} -m pip install ${pins.join(" ")}`,
  );
}

function interpreterIn(folder: string): string {
  return process.platform === "win32" ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
}
