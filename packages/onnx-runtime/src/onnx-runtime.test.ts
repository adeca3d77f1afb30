import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { execa } from "execa";
import { expect, test } from "vitest";
import { onnxRuntime } from "./onnx-runtime.ts";

/** It multiplies float32 `values` by int64 `factors`. */
const SCALE = fileURLToPath(new URL("../test/scale.onnx", import.meta.url));
const inputs = (factor) => ({
  values: { data: Float32Array.of(0.5), shape: [1] },
  factors: { data: [factor], shape: [1] },
});

test("overlapping runs each get their own result, and a wrong one fails alone", async () => {
  const network = await onnxRuntime()(SCALE, { parallel: "across-runs" });
  const factors = Array.from({ length: 40 }, (_, at) => at - 20);
  const runs = factors.map((factor) => network.run(factor === 10 ? {} : inputs(factor)));
  const results = await Promise.allSettled(runs);
  await network.close();

  expect(results.map(({ value, reason }) => value?.scaled.data[0] ?? reason.message)).toEqual(
    factors.map((factor) => (factor === 10 ? expect.stringContaining("missing") : factor / 2)),
  );
});

test("a file that is no network is named", async () => {
  await expect(onnxRuntime()(import.meta.filename)).rejects.toThrow(`Cannot load ${import.meta.filename}`);
});

/** Uses the built package, and never closes the network. */
const PROGRAM = `
  const { onnxRuntime } = await import("@erekit/onnx-runtime");
  const notes = [];
  const open = onnxRuntime({ note: (line) => notes.push(line) });
  await open(${JSON.stringify(SCALE)});
  const network = await open(${JSON.stringify(SCALE)}, { parallel: "across-runs" });
  const results = await Promise.all(Array.from({ length: 20 }, (_, at) => network.run((${inputs})(at))));
  const report = { notes, last: results.at(-1).scaled.data[0], telemetryOff: process.env.ORT_DISABLE_TELEMETRY };`;

async function runProgram(first = "") {
  const input = `${first}${PROGRAM} console.log(JSON.stringify(report));`;
  const options = { input, env: { ORT_DISABLE_TELEMETRY: "0" } };
  return JSON.parse((await execa(process.execPath, ["--input-type=module"], options)).stdout);
}

test("the native build runs with its telemetry off, and idle threads let the program end", async () => {
  expect(await runProgram()).toEqual({ notes: [], last: 9.5, telemetryOff: "1" });
});

test("without the native build, WebAssembly takes over and says once how to get it", async () => {
  const uninstall = `(await import("node:module")).registerHooks({
    resolve: (name, context, next) => next(name === "onnxruntime-node" ? "not-installed" : name, context),
  });`;
  expect(await runProgram(uninstall)).toMatchObject({
    notes: [expect.stringMatching(/WebAssembly.*--ignore-scripts/)],
    last: 9.5,
  });
});

test("a worker thread, which cannot turn the telemetry off, does not load the native build", async () => {
  const code = `(async () => { ${PROGRAM} require("node:worker_threads").parentPort.postMessage(report); })()`;
  const [report] = await once(new Worker(code, { eval: true, env: {}, execArgv: [] }), "message");
  expect(report).toEqual({ notes: [expect.stringContaining("ORT_DISABLE_TELEMETRY=1")], last: 9.5 });
});
