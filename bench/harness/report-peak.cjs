// Loaded into each Node process that is measured.
process.on("exit", () => {
  // A worker thread would report its process a second time.
  if (!require("node:worker_threads").isMainThread) return;
  require("node:fs").appendFileSync(process.env.BENCH_PEAKS, `${process.resourceUsage().maxRSS}\n`);
});
