import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { EreError } from "@erekit/ere-types";
import { usableCores } from "@erekit/store";
import { type Inputs, type Network, type Outputs, openNetwork } from "./open-network.ts";

const require = createRequire(import.meta.url);
process.env.ORT_DISABLE_TELEMETRY = "1";

/** Past this many, the one thread that feeds them is the limit. */
export const PROCESSES = Math.min(8, usableCores());
/** Starting the processes costs about as much as this many runs, so a small job starts none. */
const RUNS_ALONE = 8;

export function loadNetwork(path: string): Promise<Network> {
  return openNetwork(require("onnxruntime-node"), path).catch((cause: Error) => {
    throw new EreError("input", `Cannot load ${path}: ${cause.message}`, { cause });
  });
}

/**
 * A network that spreads overlapping runs over all cores. Threads within one run gain little on
 * a network so small, and this ONNX Runtime crashes in worker threads, so each core gets a process.
 */
export async function loadNetworkPool(path: string): Promise<Network> {
  const here = await loadNetwork(path);
  let others: NetworkProcess[] = [];
  let [started, running] = [0, 0];
  return {
    async run(inputs) {
      if (++started > RUNS_ALONE && running > 0 && PROCESSES > 1 && others.length === 0)
        others = Array.from({ length: PROCESSES }, () => startProcess(path));
      const [idlest = here] = others.toSorted((a, b) => a.waiting.length - b.waiting.length);
      running++;
      return idlest.run(inputs).finally(() => running--);
    },
    async close() {
      await Promise.all([here, ...others].map((network) => network.close()));
    },
  };
}

interface NetworkProcess extends Network {
  readonly waiting: readonly unknown[];
}

/** It answers in order, and ends when its parent does. */
const SERVE = `
  const [runtime, path] = process.argv.slice(1);
  const opening = (${openNetwork})(require(runtime), path);
  let last;
  process.on("message", (inputs) => {
    last = Promise.all([opening, last]).then(async ([network]) => process.send(await network.run(inputs), () => {}));
  });`;

function startProcess(path: string): NetworkProcess {
  const child = spawn(process.execPath, ["--eval", SERVE, require.resolve("onnxruntime-node"), path], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
  });
  const waiting: { resolve(outputs: Outputs): void; reject(error: Error): void }[] = [];
  // An idle process must not keep a program alive that forgot to close it.
  function holdWhileBusy(): void {
    for (const handle of [child, child.channel]) handle?.[waiting.length > 0 ? "ref" : "unref"]();
  }
  function fail(reason: unknown): void {
    const error = new EreError("failed", `A process that runs ${path} ended (${reason}). Run again.`);
    for (const { reject } of waiting.splice(0)) reject(error);
  }
  child.on("error", fail).on("exit", (code, signal) => fail(signal ?? `status ${code}`));
  child.on("message", (outputs: Outputs) => {
    waiting.shift()?.resolve(outputs);
    holdWhileBusy();
  });
  holdWhileBusy();
  return {
    waiting,
    run: (inputs: Inputs) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        holdWhileBusy();
        child.send(inputs);
      }),
    async close() {
      if (!child.connected) return;
      child.ref();
      if (waiting.length > 0) child.kill();
      else child.disconnect();
      await once(child, "exit");
    },
  };
}
