import { availableParallelism } from "node:os";
import { EreError, type OpenNetwork, type Reporter, silentReporter } from "@erekit/ere-types";
import { loadRuntime } from "./load-runtime.ts";
import { openPool } from "./open-pool.ts";
import { openSession } from "./open-session.ts";

const advised = new WeakSet<Reporter>();

/** Opens ONNX files in Node. The reporter is told, once, if the slower WebAssembly build has to run them. */
export function onnxRuntime(reporter: Reporter = silentReporter): OpenNetwork {
  return async (file, { parallel, optimize = true } = {}) => {
    const { runtime, advice } = await loadRuntime();
    if (advice && !advised.has(reporter)) reporter.note(advice);
    advised.add(reporter);
    const threads = parallel === "within-run" ? availableParallelism() : 1;
    const network = await openSession(runtime, file, { threads, optimize }).catch((cause: Error) => {
      throw new EreError("input", `Cannot load ${file}: ${cause.message}`, { cause });
    });
    return parallel === "across-runs" ? openPool(network, file, { optimize }) : network;
  };
}
