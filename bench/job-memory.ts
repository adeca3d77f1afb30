// The peak memory of `ere extract` for 2,000 and 20,000 short documents. Needs `npm run build`.
// It is that of the main process. An argument, `builtin` or `server`, picks one of the two jobs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { startMock } from "../test/support/mock-server.js";

const ere = resolve(import.meta.dirname, "../packages/cli/bin/ere.js");
const scratch = mkdtempSync(join(tmpdir(), "erekit-bench-"));
const PRINT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

async function measure(count: number, options: readonly string[], cache: string) {
  const input = join(scratch, "reports.jsonl");
  const reportOf = (at: number) => ({
    id: at,
    text: `Seal ${at} cracked, so oil leaked and the pump stopped.`,
  });
  writeFileSync(
    input,
    Array.from({ length: count }, (_, at) => `${JSON.stringify(reportOf(at))}\n`).join(""),
  );
  const args = ["--import", PRINT_USAGE, ere, "extract", input, "-o", join(scratch, "out.jsonl"), ...options];
  const env = { ...process.env, ERE_ANSWER_CACHE: join(scratch, cache) };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  if (status !== 0) throw new Error(`ere extract ended with status ${status}.`);
  const { maxRSS, userCPUTime, systemCPUTime }: NodeJS.ResourceUsage = JSON.parse(printed);
  return { megabytes: maxRSS / 1024, seconds: (userCPUTime + systemCPUTime) / 1e6 };
}

const mock = await startMock("vllm", { records: false });
try {
  const jobs = { builtin: [], server: ["--server", mock.url, "--tasks", "causal"] };
  for (const [name, options] of Object.entries(jobs)) {
    if ((process.argv[2] ?? name) !== name) continue;
    const small = await measure(2000, options, `${name} small`);
    const large = await measure(20_000, options, `${name} large`);
    const again = await measure(2000, options, `${name} small`);
    console.log(
      `${name}: ${small.megabytes.toFixed(0)} MB for 2,000 and ${large.megabytes.toFixed(0)} MB for 20,000, ` +
        `${(large.megabytes / small.megabytes).toFixed(2)} times as much. ` +
        `CPU: ${small.seconds.toFixed(1)} s and ${large.seconds.toFixed(1)} s; the 2,000 again, from the cache, ${again.seconds.toFixed(1)} s.`,
    );
  }
} finally {
  await mock.close();
  rmSync(scratch, { recursive: true });
}
