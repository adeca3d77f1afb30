import { mkdir, readdir, rm, unlink, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reporter } from "@erekit/ere-types";
import { digest, isRunning } from "@erekit/store";
import lockfile from "proper-lockfile";

/** Preparing a large corpus holds up the timer that keeps a lock fresh, for minutes. */
const STALE_MINUTES = 15;
const HELD_BY = ".held-by-";

const holderPrefix = (): string => `${HELD_BY}${digest(hostname())}-`;

/** Runs the work while no other job, on any machine that shares the folder, works in it. */
export async function withLock(folder: string, reporter: Reporter, work: () => Promise<void>): Promise<void> {
  await mkdir(folder, { recursive: true });
  const tryLock = () =>
    lockfile
      .lock(folder, {
        stale: STALE_MINUTES * 60_000,
        update: 10_000,
        onCompromised: () => reporter.note(`Another job has taken over ${folder}.`),
      })
      .catch((error: NodeJS.ErrnoException) =>
        error.code === "ELOCKED" ? undefined : Promise.reject(error),
      );

  let release = await tryLock();
  for (let waited = 0; !release; waited++) {
    if (await claimAbandoned(folder)) await rm(`${folder}.lock`, { recursive: true, force: true });
    else {
      if (waited === 0)
        reporter.note(
          `Waiting for another job that is making this stage. If it was killed, remove ${folder}.lock.`,
        );
      await sleep(1000);
    }
    release = await tryLock();
  }

  const holder = join(folder, `${holderPrefix()}${process.pid}`);
  try {
    for (const name of await readdir(folder))
      if (name.startsWith(HELD_BY)) await rm(join(folder, name), { force: true });
    await writeFile(holder, "");
    await work();
  } finally {
    await rm(holder, { force: true });
    await release().catch(() => undefined);
  }
}

/** Whether the lock's holder was a process of this machine that has died. Only one asker is told so. */
async function claimAbandoned(folder: string): Promise<boolean> {
  const name = (await readdir(folder)).find((one) => one.startsWith(holderPrefix()));
  if (!name || isRunning(Number(name.slice(holderPrefix().length)))) return false;
  return unlink(join(folder, name)).then(
    () => true,
    () => false,
  );
}
