// Loaded into each thread of `ere extract`. Notes the CPU time before the first run of a network, and within all runs.
process.env.ORT_DISABLE_TELEMETRY = "1";
const { binding } = require("onnxruntime-node/dist/binding");

function seconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

const times = { loading: undefined, inside: 0 };
const { InferenceSession } = binding;
binding.InferenceSession = new Proxy(InferenceSession, {
  construct() {
    const session = new InferenceSession();
    const run = session.run.bind(session);
    return Object.defineProperty(session, "run", {
      value(...args) {
        const started = seconds();
        times.loading ??= started;
        const outputs = run(...args);
        times.inside += seconds() - started;
        return outputs;
      },
    });
  },
});
process.on("exit", () =>
  require("node:fs").appendFileSync(process.env.BENCH_TIMES, `${JSON.stringify(times)}\n`),
);
