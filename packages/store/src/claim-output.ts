import { mkdir, open, utimes } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { EreError } from "@erekit/ere-types";
import { lendPartialPath, listPartials, type PartialPath } from "./partial-files.ts";

const HEARTBEAT_MS = 5000;
/** A process id may be another machine's, or have been reused, so a writer must also have shown life this lately. */
const SILENT_MS = 60_000;
const TRIES = 4;

/** Makes the hidden file that stands in for a target, unless another job has one. `name` is for the message. */
export async function claimOutput(target: string, name: string, mode?: number): Promise<PartialPath> {
  await mkdir(dirname(target), { recursive: true });
  for (let tried = 0; tried < TRIES; tried++) {
    await using stack = new AsyncDisposableStack();
    const { path } = stack.use(await lendPartialPath(target));
    await (await open(path, "wx", mode)).close();
    const others = (await listPartials(target)).filter((other) => other.path !== path);
    if (others.every(({ idle }) => idle > SILENT_MS)) {
      const beat = () => utimes(path, new Date(), new Date()).catch(() => {});
      stack.use(setInterval(beat, HEARTBEAT_MS).unref());
      const held = stack.move();
      return { path, [Symbol.asyncDispose]: () => held.disposeAsync() };
    }
    // Two that start together see each other, so each steps back for a different while.
    await stack.disposeAsync();
    await sleep(100 * Math.random());
  }
  throw new EreError(
    "usage",
    `Another job is writing ${name}, so one job's work would be lost. Give each its own output. If that job was killed, try again in a minute.`,
  );
}
