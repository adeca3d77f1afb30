import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Job, Reply } from "./convert-worker.ts";
import { FILE_LIMITS, inMegabytes, SPLIT_IT } from "./limits.ts";

const CHECK_EVERY_MS = 50;
const OUT_OF_MEMORY = `needs more than the limit of ${inMegabytes(FILE_LIMITS.memoryBytes)} of memory to read. ${SPLIT_IT}`;
const SWELLS = `unpacks to more than the limit of ${inMegabytes(FILE_LIMITS.unpackedBytes)}. ${SPLIT_IT}`;
const OUT_OF_TIME = `takes more than the limit of ${FILE_LIMITS.processorSeconds} seconds to read. ${SPLIT_IT}`;

/** Kept between files, since loading a library takes longer than most files do. */
let idle: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Converts one file at a time, in a thread that is stopped when it passes the limit of memory or of time. */
export function runGuarded(job: Job): Promise<Reply> {
  const reply = queue.then(() => run(job));
  queue = reply.catch(() => {});
  return reply;
}

async function run(job: Job): Promise<Reply> {
  const worker = idle ?? startWorker();
  idle = undefined;
  const { promise, resolve, reject } = Promise.withResolvers<Reply>();
  const onMessage = (reply: Reply): void => {
    if (!("refusal" in reply)) idle = worker;
    resolve(reply);
  };
  const onError = (error: NodeJS.ErrnoException): void =>
    error.code === "ERR_WORKER_OUT_OF_MEMORY" ? resolve({ refusal: OUT_OF_MEMORY }) : reject(error);
  worker.once("message", onMessage).once("error", onError).postMessage(job);

  let firstSeconds: number | undefined;
  async function check(): Promise<void> {
    const [heap, { user, system }] = await Promise.all([worker.getHeapStatistics(), worker.cpuUsage()]);
    const seconds = (user + system) / 1e6;
    firstSeconds ??= seconds;
    // The file itself is held, and so is the library's copy of it.
    if (heap.external_memory - 2 * job.bytes.length > FILE_LIMITS.unpackedBytes) resolve({ refusal: SWELLS });
    if (heap.used_heap_size + heap.external_memory > FILE_LIMITS.memoryBytes)
      resolve({ refusal: OUT_OF_MEMORY });
    if (seconds - firstSeconds > FILE_LIMITS.processorSeconds) resolve({ refusal: OUT_OF_TIME });
  }
  // A thread that has not started, or has just ended, has no figures.
  const timer = setInterval(() => check().catch(() => {}), CHECK_EVERY_MS);
  try {
    return await promise;
  } finally {
    clearInterval(timer);
    worker.off("message", onMessage).off("error", onError).unref();
    // A library that failed may still be at work.
    if (idle !== worker) await worker.terminate();
  }
}

function startWorker(): Worker {
  // It lies beside this file, both as source and once built.
  const file = new URL(`convert-worker${extname(import.meta.filename)}`, import.meta.url);
  const worker = new Worker(file, {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: (2 * FILE_LIMITS.memoryBytes) / 2 ** 20 },
  });
  return worker.on("error", () => {
    if (idle === worker) idle = undefined;
  });
}
