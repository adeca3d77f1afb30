import { createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import { EreError } from "@erekit/ere-types";
import { ExecaError, execa } from "execa";

export interface RunOptions {
  /** What is being done, for the error: "Training". */
  readonly job: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** All output is appended to this file. */
  readonly log: string;
  readonly onLine?: (line: string) => void;
}

const LINES_IN_ERROR = 15;
/** From here on torchrun tells only that a process failed, and the cause is in the lines before. */
const TORCHRUN_SUMMARY = /distributed.elastic.multiprocessing.api\.py:\d+\] (Sending process|failed)/;

const ENVIRONMENT = {
  // Unbuffered output into our pipe also ends a script that outlives us: its next print fails.
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  // Without huge pages, PyTorch on Linux spends a tenth of a CPU step on page faults.
  THP_MEM_ALLOC_ENABLE: "1",
};

export async function runPython(python: string, args: readonly string[], options: RunOptions): Promise<void> {
  const log = createWriteStream(options.log, { flags: "a" });
  const logged = finished(log);
  const lastLines: string[] = [];
  let isSummary = false;
  try {
    const child = execa(python, args, {
      ...(options.cwd && { cwd: options.cwd }),
      env: { ...ENVIRONMENT, ...options.env },
      stdin: "ignore",
      all: true,
      buffer: false,
    });
    for await (const line of child.iterable({ from: "all" })) {
      log.write(`${line}\n`);
      isSummary ||= TORCHRUN_SUMMARY.test(line);
      if (!isSummary && lastLines.push(line) > LINES_IN_ERROR) lastLines.shift();
      options.onLine?.(line);
    }
  } catch (cause) {
    if (!(cause instanceof ExecaError)) throw cause;
    const ending = cause.signal === "SIGKILL" ? "was killed, most likely for lack of memory" : "failed";
    const output = lastLines.join("\n") || cause.shortMessage;
    throw new EreError(
      "failed",
      `${options.job} ${ending}. The whole log is ${options.log}. It ends:\n${output}`,
      {
        cause,
      },
    );
  } finally {
    log.end();
    await logged;
  }
}

/** What a line of Python prints, or nothing if it or the interpreter cannot run. */
export async function askPython(python: string, code: string): Promise<string | undefined> {
  const { failed, stdout } = await execa(python, ["-c", code], { reject: false, stdin: "ignore" });
  return failed ? undefined : stdout.trim();
}
