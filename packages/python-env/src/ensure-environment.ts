import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import lockfile from "proper-lockfile";

/** Calls `make` unless the folder already holds a whole virtual environment. */
export async function ensureEnvironment(folder: string, make: () => Promise<void>): Promise<void> {
  // An environment cannot be made elsewhere and moved, so a marker tells a whole one from a broken one.
  const marker = join(folder, ".complete");
  const isReady = (): boolean => existsSync(marker) && existsSync(programIn(folder, "python"));
  if (isReady()) return;

  await mkdir(dirname(folder), { recursive: true });
  // Jobs that start together wait for the first one's install.
  const release = await lockfile.lock(folder, {
    realpath: false,
    stale: 60_000,
    retries: { forever: true, maxTimeout: 2000 },
  });
  try {
    if (isReady()) return;
    await rm(folder, { recursive: true, force: true });
    await make();
    await writeFile(marker, "");
  } finally {
    await release();
  }
}

export function programIn(folder: string, name: string): string {
  return process.platform === "win32" ? join(folder, "Scripts", `${name}.exe`) : join(folder, "bin", name);
}
