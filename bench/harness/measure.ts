import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ERE } from "./paths.ts";

export interface Cost {
  /** Seconds of user and system time, of all threads and child processes. Other programs add little to it. */
  readonly cpu: number;
  readonly wall: number;
  /** Bytes. */
  readonly peak?: number | undefined;
}

export interface ProcessCost extends Cost {
  readonly stdout: string;
  readonly stderr: string;
}

export interface ProcessOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A CommonJS file that each of its Node processes loads first. */
  readonly preload?: string;
  /** The exit status that it must have. Default: 0. */
  readonly status?: number;
}

/** Node cannot ask what a child used, and a shell can. Its figures go to descriptor 3. */
const TIMED = 'TIMEFORMAT="%3R %3U %3S"; { time "$@" 2>&4; } 4>&2 2>&3';
const REPORT_PEAK = join(import.meta.dirname, "report-peak.cjs");

/** Runs a program from start to exit. `peak` is the resident memory of its Node processes together. */
export async function measureProcess(
  command: readonly string[],
  { cwd, env, preload, status = 0 }: ProcessOptions = {},
): Promise<ProcessCost> {
  await using folder = await mkdtempDisposable(join(tmpdir(), "erekit-bench-"));
  const peaks = join(folder.path, "peaks");
  await writeFile(peaks, "");
  const NODE_OPTIONS = [REPORT_PEAK, preload]
    .flatMap((file) => (file ? `--require ${JSON.stringify(file)}` : []))
    .join(" ");
  const child = spawn("bash", ["-c", TIMED, "bash", ...command], {
    cwd,
    // No run may be answered from an earlier one.
    env: { ...process.env, ERE_ANSWER_CACHE: "off", NODE_OPTIONS, BENCH_PEAKS: peaks, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [[ended], stdout = "", stderr = "", times = ""] = await Promise.all([
    once(child, "close"),
    ...child.stdio.slice(1).map((stream) => text(stream as NodeJS.ReadableStream)),
  ]);
  if (ended !== status) throw new Error(`${command.join(" ")} ended with status ${ended}.\n${stderr}`);
  // The shell writes the decimal mark of the user's locale.
  const [wall = 0, user = 0, system = 0] = times.replaceAll(",", ".").split(" ").map(Number);
  const kilobytes = (await readFile(peaks, "utf8")).split("\n").reduce((sum, line) => sum + Number(line), 0);
  return { cpu: user + system, wall, peak: 1024 * kilobytes || undefined, stdout, stderr };
}

export const measureEre = (args: readonly string[], options?: ProcessOptions): Promise<ProcessCost> =>
  measureProcess([process.execPath, ERE, ...args], options);

/** Runs a function in this process, again and again until it has used `least` seconds, and gives the mean. */
export async function measureCall(work: () => unknown, least = 0): Promise<Cost> {
  const [usage, started] = [process.cpuUsage(), performance.now()];
  // Reading the clock, or awaiting, costs more than the quickest calls do.
  for (let runs = 0, batch = 1; ; batch = runs) {
    for (let run = 0; run < batch; run++, runs++) {
      const result = work();
      if (result instanceof Promise) await result;
    }
    const { user, system } = process.cpuUsage(usage);
    const cpu = (user + system) / 1e6;
    if (cpu >= least) return { cpu: cpu / runs, wall: (performance.now() - started) / 1000 / runs };
  }
}

/** The run with the median CPU time. */
export async function medianOf<T extends Cost>(runs: number, measure: () => Promise<T>): Promise<T> {
  const costs: T[] = [];
  while (costs.length < runs) costs.push(await measure());
  return costs.sort((a, b) => a.cpu - b.cpu)[runs >> 1] as T;
}

/** Of steps that run one after another. */
export const totalCost = (costs: readonly Cost[]): Cost => ({
  cpu: costs.reduce((sum, { cpu }) => sum + cpu, 0),
  wall: costs.reduce((sum, { wall }) => sum + wall, 0),
});
