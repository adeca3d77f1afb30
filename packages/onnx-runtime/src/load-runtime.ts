import { isMainThread } from "node:worker_threads";
import type { Runtime } from "./open-session.ts";

export interface LoadedRuntime {
  readonly runtime: Runtime;
  /** Present for the WebAssembly build: why the native one is not used, and how to get it. */
  readonly advice?: string;
}

let loading: Promise<LoadedRuntime> | undefined;

/** The native build with its telemetry off, or else the WebAssembly build, which has none. */
export function loadRuntime(): Promise<LoadedRuntime> {
  loading ??= load();
  return loading;
}

async function load(): Promise<LoadedRuntime> {
  // A worker thread has only a copy of the environment, so native code would not see what it sets.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    return loadWebAssembly(
      "A worker thread cannot turn off the native build's telemetry. To use that build, set ORT_DISABLE_TELEMETRY=1 before the thread starts.",
    );
  }
  try {
    return { runtime: (await import("onnxruntime-node")).default };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return loadWebAssembly(
      code === "ERR_MODULE_NOT_FOUND"
        ? "npm leaves the native build out when its install script fails, as on a closed network. erekit does not need that script, so install erekit again with --ignore-scripts."
        : `The native build does not load on this machine: ${message.split("\n")[0]}`,
    );
  }
}

async function loadWebAssembly(reason: string): Promise<LoadedRuntime> {
  const runtime = await import("onnxruntime-web");
  runtime.env.wasm.numThreads = 1;
  return {
    runtime,
    advice: `Using ONNX Runtime's WebAssembly build, which is several times slower. ${reason}`,
  };
}
