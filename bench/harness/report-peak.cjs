// Loaded into each Node process that is measured.
process.on("exit", () => {
  require("node:fs").appendFileSync(process.env.BENCH_PEAKS, `${process.resourceUsage().maxRSS}\n`);
});
