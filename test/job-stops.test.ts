import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@erekit/partition";
import { describe, expect, test, vi } from "vitest";
import { ERE, scratchFolder } from "./support/ere.ts";
import { mockFor, reports, runOn, startEre } from "./support/jobs.ts";
import { FAULTS } from "./support/mock-server.ts";

const scratch = scratchFolder();
const DOCUMENTS = 60;
const input = scratch.write("reports.jsonl", reports(DOCUMENTS));
const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 50_000 });

/** A job with a folder of its own for its output, and the bytes of a clean run. */
async function jobOn(mock, name) {
  mkdirSync(scratch.path(name));
  const output = scratch.path(name, "out.jsonl");
  const clean = (await runOn(mock, reports(DOCUMENTS))).map((graph) => `${JSON.stringify(graph)}\n`).join("");
  mock.received.length = 0;
  const args = ["extract", input, "--server", mock.url, "--tasks", "causal", "--concurrency", "4"];
  const env = { ERE_ANSWER_CACHE: scratch.path(`${name} cache`) };
  return {
    output,
    clean,
    left: () => readdirSync(scratch.path(name)),
    start: (more = ["-o", output], program = undefined) => startEre([...args, ...more], env, program),
  };
}

describe.skipIf(process.platform === "win32")("a job that is stopped", { timeout: 120_000 }, () => {
  test("by kill -9 at random moments, on a failing server, ends with a clean run's bytes and repeats no answer", async () => {
    const mock = await mockFor("vllm");
    const job = await jobOn(mock, "killed");
    const random = createRandom("kills");
    const faults = [FAULTS["429"], FAULTS["503"], FAULTS["bad JSON"], FAULTS["a dropped connection"]];
    let answered = 0;
    mock.options.mischief = ({ question }) => {
      if (random() < 0.2) return faults[Math.floor(random() * faults.length)];
      if (question.startsWith("Task")) answered++;
      return false;
    };

    const KILLS = 5;
    for (let kill = 0; kill < KILLS; kill++) {
      const { child, ended } = job.start();
      const moment = answered + 1 + Math.floor(random() * 25);
      await until(() => answered >= moment);
      child.kill("SIGKILL");
      expect((await ended).signal).toBe("SIGKILL");
      // Each run clears the last one's, so they never pile up.
      expect(job.left()).toEqual([expect.stringMatching(/\.partial$/)]);
    }
    expect((await job.start().ended).status).toBe(0);
    expect(readFileSync(job.output, "utf8")).toBe(job.clean);
    expect(job.left()).toEqual(["out.jsonl"]);
    // Only what was in flight at a kill is asked again.
    expect(answered).toBeLessThanOrEqual(3 * DOCUMENTS + KILLS * 2 * 4);
  });

  test("by kill -9, with the built-in model, keeps its finished documents and ends with the same bytes", async () => {
    const texts = scratch.write(
      "texts.jsonl",
      reports(150).map(({ id, text }) => ({ id, text })),
    );
    const cache = scratch.path("builtin cache");
    const files = () =>
      (existsSync(cache) ? readdirSync(cache, { recursive: true, encoding: "utf8" }) : []).filter((name) =>
        name.endsWith(".log"),
      );
    const start = (...more) => startEre(["extract", texts, ...more], { ERE_ANSWER_CACHE: cache });
    const clean = await start("--no-cache").ended;
    expect(files()).toEqual([]);

    const { child, ended } = start();
    await until(() => files().length >= 20);
    child.kill("SIGKILL");
    await ended;
    // A document's file has its mentions and its pairs, and would grow if either were found again.
    const linesOf = (name) => readFileSync(`${cache}/${name}`, "utf8").split("\n").filter(Boolean).length;
    expect(files().length).toBeLessThan(150);
    expect((await start().ended).stdout).toBe(clean.stdout);
    expect(files().map(linesOf)).toEqual(new Array(150).fill(2));
  });

  test.each(["SIGINT", "SIGTERM"] as const)(
    "by %s leaves the old output, and nothing else",
    async (signal) => {
      const mock = await mockFor("vllm");
      const job = await jobOn(mock, signal);
      const old = job.clean.slice(0, job.clean.indexOf("\n") + 1);
      writeFileSync(job.output, old);
      mock.options.mischief = () => mock.received.length > 30 && FAULTS["a hang"];
      const { child, ended } = job.start();
      await until(() => mock.received.length > 30);
      expect(job.left()).toHaveLength(2);
      child.kill(signal);
      expect(await ended).toMatchObject({ signal, stderr: expect.stringContaining("same command") });
      expect([job.left(), readFileSync(job.output, "utf8")]).toEqual([["out.jsonl"], old]);
    },
  );

  test("by a sleep longer than its patience, which cuts its connections, goes on and shows the time left", async () => {
    const mock = await mockFor("vllm");
    const job = await jobOn(mock, "sleep");
    mock.options.latency = 20;
    const { child, ended } = job.start(["-o", job.output, "--timeout", "1", "--patience", "1.5"]);
    await until(() => mock.received.length > 20);
    child.kill("SIGSTOP");
    await mock.close();
    await sleep(2000);
    await mockFor("vllm", { port: mock.port, latency: 20 });
    child.kill("SIGCONT");
    expect(await ended).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/\d+ of 60 documents, .*, \d+ s left/),
    });
    expect(readFileSync(job.output, "utf8")).toBe(job.clean);
  });

  test("by a full disk says so, and leaves nothing", async () => {
    const job = await jobOn(await mockFor("vllm"), "full");
    const limited = ["sh", "-c", 'ulimit -f 8; exec "$0" "$@"', process.execPath, ERE];
    const { status, stderr } = await job.start(undefined, limited).ended;
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining(`ere: There is no space left to write ${job.output}`),
    ]);
    expect(job.left()).toEqual([]);
  });

  test("by a closed pipe ends quietly, and asks no more, though its input goes on", async () => {
    const mock = await mockFor("vllm");
    const { child, ended } = startEre([
      "extract",
      "-",
      "--server",
      mock.url,
      "--tasks",
      "causal",
      "--concurrency",
      "1",
    ]);
    child.stdin
      .on("error", () => {})
      .write(
        reports(3000)
          .map((report) => `${JSON.stringify(report)}\n`)
          .join(""),
      );
    await once(child.stdout, "readable");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("rror") });
    expect(mock.questions().length).toBeLessThan(3000);
  });
});
