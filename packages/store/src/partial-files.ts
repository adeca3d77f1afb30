import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { digest } from "./digest.ts";

const PARTIAL = /^\.(.+)\.([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.partial$/;
/** Another machine's process cannot be looked for, so its file is stale once it has lain this long. */
const ABANDONED_MS = 24 * 3600_000;
const WHOLE = { recursive: true, force: true };

const machine = (): string => digest(hostname()).slice(0, 8);
const ignore = (): void => {};

export interface PartialPath extends AsyncDisposable {
  readonly path: string;
}

/** Lends a hidden path beside the target, and removes the file or folder there however the loan or the process ends. */
export async function lendPartialPath(target: string): Promise<PartialPath> {
  // `kill -9` and a power cut leave a file that only the next writer of its target can clear.
  for (const { path, isStale } of await listPartials(target))
    if (isStale) await rm(path, WHOLE).catch(ignore);
  const writer = `${machine()}-${process.pid}-${randomBytes(4).toString("hex")}`;
  const path = join(dirname(target), `.${basename(target)}.${writer}.partial`);
  const forget = onExit(() => rmSync(path, WHOLE));
  // Past `ulimit -f` the write should fail as it does on a full disk, but onExit would let this signal kill us.
  process.on("SIGXFSZ", ignore);
  return {
    path,
    async [Symbol.asyncDispose]() {
      await rm(path, WHOLE);
      process.off("SIGXFSZ", ignore);
      forget();
    },
  };
}

export async function withPartialPath(target: string, work: (path: string) => Promise<void>): Promise<void> {
  await using partial = await lendPartialPath(target);
  await work(partial.path);
}

/** Every writer's stand-in for the target, with the milliseconds since it last changed. */
export async function listPartials(
  target: string,
): Promise<{ path: string; idle: number; isStale: boolean }[]> {
  const found = [];
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, of, writtenOn, pid] = PARTIAL.exec(name) ?? [];
    if (of !== basename(target)) continue;
    const path = join(dirname(target), name);
    const changed = (await stat(path).catch(ignore))?.mtimeMs;
    if (changed === undefined) continue;
    const idle = Date.now() - changed;
    found.push({
      path,
      idle,
      isStale: writtenOn === machine() ? !isRunning(Number(pid)) : idle > ABANDONED_MS,
    });
  }
  return found;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
