import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { silentReporter as reporter } from "@erekit/ere-types";
import { ensureExtras, ensurePython } from "@erekit/python-env";

/** One Python process, whose functions in `trainer_probes.py` can be called one after another. */
export async function startProbes(env: Record<string, string> = {}) {
  const python = await ensurePython("llamafactory", { reporter });
  const child = spawn(python, [join(import.meta.dirname, "trainer_probes.py")], {
    // Threads cost tiny models more than they save.
    env: { ...process.env, PYTHONUTF8: "1", OMP_NUM_THREADS: "1", ...env },
  });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-4000);
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    python,
    async call(name: string, ...args: unknown[]) {
      child.stdin.write(`${JSON.stringify([name, ...args])}\n`);
      const { done, value: line } = await replies.next();
      const { value, error } = done ? { value: undefined, error: `Python ended:\n${log}` } : JSON.parse(line);
      if (error) throw new Error(error);
      return value;
    },
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}

/**
 * Gives each job's config to LLaMA-Factory's own argument parser, with only the device overridden, all in one
 * process. The result has the parser's complaint for each folder that it refuses.
 */
export async function checkJobs(folders: readonly string[]): Promise<Record<string, string>> {
  const usesDeepspeed = folders.some((folder) =>
    /^deepspeed:/m.test(readFileSync(join(folder, "train.yaml"), "utf8")),
  );
  const probes = await startProbes(usesDeepspeed ? await asOnlyWorker() : {});
  const refusals: Record<string, string> = {};
  for (const folder of folders) {
    await probes.call("parse_job", folder).catch(({ message }) => {
      refusals[folder] = message;
    });
  }
  await probes.close();
  return refusals;
}

/** The parser takes a DeepSpeed config only with DeepSpeed installed, in a process that torchrun started. */
async function asOnlyWorker() {
  const python = await ensurePython("llamafactory", { reporter });
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  const worker = {
    RANK: "0",
    LOCAL_RANK: "0",
    WORLD_SIZE: "1",
    MASTER_ADDR: "127.0.0.1",
    MASTER_PORT: String(port),
  };
  return { ...(await ensureExtras(python, ["deepspeed"], reporter)), ...worker };
}
