import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { EreError, type Network, type NetworkOptions, type NetworkOutputs } from "@erekit/ere-types";
import type { Reply } from "./network-worker.ts";

/** Past this many, the one thread that feeds them is the limit. */
export const POOL_SIZE = Math.min(8, availableParallelism());
/** Starting the threads costs about as much as this many runs, so a small job starts none. */
const RUNS_ALONE = 8;
/** It lies beside this file, both as source and once built. A bundle may have left it out. */
const WORKER = new URL(`network-worker${extname(import.meta.filename)}`, import.meta.url);

/** Spreads overlapping runs over all cores. A run blocks the thread that calls it, so each core gets a thread. */
export function openPool(here: Network, file: string, options: NetworkOptions): Network {
  let others: NetworkThread[] = [];
  let [started, running] = [0, 0];
  return {
    async run(inputs) {
      if (++started > RUNS_ALONE && running > 0 && POOL_SIZE > 1 && others.length === 0 && existsSync(WORKER))
        others = Array.from({ length: POOL_SIZE }, () => startThread(file, options));
      const [idlest = here] = others.toSorted((a, b) => a.waiting.length - b.waiting.length);
      running++;
      return idlest.run(inputs).finally(() => running--);
    },
    async close() {
      await Promise.all([here, ...others].map((network) => network.close()));
    },
  };
}

interface NetworkThread extends Network {
  readonly waiting: readonly unknown[];
}

function startThread(file: string, options: NetworkOptions): NetworkThread {
  // Flags of the caller's, such as --input-type, would be refused for a file.
  const worker = new Worker(WORKER, { workerData: { file, options }, execArgv: [] });
  const waiting: PromiseWithResolvers<NetworkOutputs>[] = [];
  const exited = Promise.withResolvers<void>();
  let cause: Error | undefined;
  let failure: EreError | undefined;
  let isClosing = false;

  worker.on("message", (reply: Reply) => {
    if ("outputs" in reply) waiting.shift()?.resolve(reply.outputs);
    else waiting.shift()?.reject(reply.error);
    // An idle thread must not keep a program alive that forgot to close it.
    if (waiting.length === 0 && !isClosing) worker.unref();
  });
  worker.on("error", (error: Error) => {
    cause = error;
  });
  worker.on("exit", () => {
    failure = new EreError("failed", `A thread that runs ${file} ended: ${cause?.message ?? "closed"}.`, {
      cause,
    });
    for (const { reject } of waiting.splice(0)) reject(failure);
    exited.resolve();
  });
  worker.unref();

  return {
    waiting,
    async run(inputs) {
      if (failure) throw failure;
      const reply = Promise.withResolvers<NetworkOutputs>();
      worker.postMessage(inputs);
      waiting.push(reply);
      worker.ref();
      return reply.promise;
    },
    close() {
      isClosing = true;
      worker.ref();
      // Ending a thread in the middle of native code can abort the process, so it is asked to end.
      worker.postMessage("close");
      return exited.promise;
    },
  };
}
