import { EreError } from "@erekit/ere-types";
import { cachePath } from "@erekit/store";
import { execa } from "execa";
import { ensureEnvironment, programIn } from "./ensure-environment.ts";
import { askPython, type RunOptions, runPython } from "./run-python.ts";

const UV = "0.14.0";
/** On Windows, often only the launcher `py` is on the PATH. */
const INTERPRETERS = ["python3", "python", "py"];

/** Runs the uv on the PATH. Without one, the user's Python installs it into the cache. */
export async function runUv(args: readonly string[], options: RunOptions): Promise<void> {
  const { failed } = await execa("uv", ["--version"], { reject: false, stdin: "ignore" });
  await runPython(failed ? await installUv(options) : "uv", args, {
    ...options,
    // Away from the settings of any Python project that the user is in.
    cwd: cachePath("python"),
    // Like pip, trust the system's certificates, where a company's proxy has its own.
    env: { UV_SYSTEM_CERTS: "1", ...options.env },
  });
}

async function installUv(options: RunOptions): Promise<string> {
  const folder = cachePath("python", `uv-${UV}`);
  await ensureEnvironment(folder, async () => {
    await runPython(await findSystemPython(), ["-m", "venv", folder], options);
    await runPython(programIn(folder, "python"), ["-m", "pip", "install", `uv==${UV}`], options);
  });
  return programIn(folder, "uv");
}

async function findSystemPython(): Promise<string> {
  for (const name of INTERPRETERS) if ((await askPython(name, "import venv")) !== undefined) return name;
  throw new EreError(
    "failed",
    "Training needs Python 3 or uv on the PATH. Install either, or pass `python`.",
  );
}
