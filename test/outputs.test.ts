import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { writeOutput } from "@erekit/store";
import { convertFiles, reportFiles, writeResult } from "erekit";
import { describe, expect, test } from "vitest";
import { claimModelFolder } from "../packages/experiments/src/train/claim-model-folder.ts";
import { marked } from "./support/documents.ts";
import { ERE, runEre, scratchFolder } from "./support/ere.ts";
import { reports, startEre } from "./support/jobs.ts";

const scratch = scratchFolder();
const isPosix = process.platform !== "win32";
const read = (path) => readFileSync(path, "utf8");
const graph = (id) => ({
  ...marked(id, `Valve ${id} [stuck], and the tank [overflowed].`),
  relations: [{ source: "stuck", label: "CAUSE", target: "overflowed" }],
  clusters: [],
  annotated: { tasks: ["causal"] },
});
const texts = scratch.write("texts.jsonl", reports(2));
const none = scratch.write("no-answers.jsonl", []);
const extract = (...args) => ["extract", ...args, "--tasks", "causal", "--answers", none];

function expectRefused(path, message, run) {
  const before = read(path);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(read(path)).toBe(before);
}

describe("what a command reads is not replaced", () => {
  const gold = scratch.write("gold.jsonl", [graph("a"), graph("b")]);

  test("through standard input, from the file or down a pipe", () => {
    const file = openSync(gold, "r");
    const args = extract("-", "-o", gold);
    expectRefused(gold, "also an input", () => runEre(args, { stdio: [file, "pipe", "pipe"] }));
    expectRefused(gold, "also an input", () => runEre(args, { input: read(gold) }));
    closeSync(file);
  });

  test("nor added to through standard output", () => {
    const file = openSync(gold, "a");
    expectRefused(gold, "also an input", () => runEre(extract(gold), { stdio: ["pipe", file, "pipe"] }));
    closeSync(file);
  });

  test.each(["--scheme", "--examples", "--wording", "--method"])("through %s", (option) => {
    expectRefused(gold, "also an input", () => runEre(["prompts", texts, option, gold, "-o", gold]));
  });

  test("in a folder of examples", () => {
    const args = extract(texts, "--examples", scratch.path(), "-o", gold);
    expectRefused(gold, "also an input", () => runEre(args));
  });
});

describe("an output replaces only its own kind", () => {
  test.each([
    ["-o", "The pump failed.\n"],
    ["-o", '{"text":"The pump failed."}\n'],
    ["-o", `${JSON.stringify({ ...graph("a"), annotated: { tasks: ["causal"], kinds: ["event"] } })}\n`],
    ["--html", "The pump failed.\n"],
    ["--html", "<!doctype html>\n<title>Mine</title>\n"],
  ])("so %s leaves %j", (option, content) => {
    const mine = scratch.write("mine", content);
    expectRefused(mine, "would be lost", () => runEre(extract(texts, option, mine)));
  });

  test("and does replace that, for other documents too", async () => {
    const inputs = ["a", "b"].map((id) => scratch.write(`${id}.jsonl`, [graph(id)]));
    const formats = ["jsonl", "graphml", "dot", "maven-ere", "maven-ere-submission"];
    const writers = [
      ...formats.map((to) => (input, output) => convertFiles([input], { to, output })),
      (input, output) => reportFiles([input], { output }),
    ];
    for (const [at, write] of writers.entries()) {
      const output = scratch.path(`kind-${at}`);
      await write(inputs[0], output);
      const first = read(output);
      await write(inputs[1], output);
      expect(read(output)).not.toBe(first);
      if (at > 0)
        await expect(write(inputs[0], scratch.path(`kind-${at - 1}`))).rejects.toThrow("would be lost");
    }
    for (const args of [["prompts"], extract("--summary")]) {
      const output = scratch.path(args[0]);
      for (const input of inputs) runEre([...args, input, "-o", output]);
      expect(read(output)).toContain("Valve b");
    }
  });

  test("and no output at all leaves a stranger's file", async () => {
    await expect(writeResult(scratch.write("notes.txt", "Notes"), [])).rejects.toThrow("would be lost");
  });

  test("and a model is not written over another tool's files", async () => {
    mkdirSync(scratch.path("project"));
    scratch.write("project/notes.txt", "Notes");
    await (await claimModelFolder(scratch.path("project")))[Symbol.asyncDispose]();
    scratch.write("project/config.json", "{}");
    await expect(claimModelFolder(scratch.path("project"))).rejects.toThrow("config.json was not written by");
    expect(readdirSync(scratch.path("project")).sort()).toEqual(["config.json", "notes.txt"]);
  });
});

test("of two jobs with one output, the second is refused and the first is whole", async () => {
  const output = scratch.path("shared.jsonl");
  const first = startEre(extract("-", "--shard", "1/2", "-o", output));
  const isClaimed = () => readdirSync(scratch.path()).some((name) => name.startsWith(".shared.jsonl"));
  await expect.poll(isClaimed, { timeout: 20_000 }).toBe(true);
  const second = await startEre(extract(texts, "--shard", "2/2", "-o", output)).ended;
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("Another job is writing") });
  first.child.stdin.end(read(texts));
  await first.ended;
  expect(JSON.parse(read(output)).id).toBe("r0");
});

test("a shard does not replace another's output, but does its own", () => {
  const output = scratch.path("in-turn.jsonl");
  const run = (shard) => runEre(extract(texts, "--shard", shard, "-o", output));
  expect([run("1/2").status, run("1/2").status]).toEqual([3, 3]);
  expectRefused(output, "another shard's", () => run("2/2"));
});

test("of jobs that start together, one wins", async () => {
  const { promise: refused, resolve } = Promise.withResolvers();
  async function* slow() {
    yield "line\n";
    await refused;
  }
  const job = () => writeOutput(scratch.path("race"), slow(), { exclusive: true }).finally(resolve);
  const ends = await Promise.allSettled([job(), job()]);
  expect(ends.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

describe.runIf(existsSync("/dev/full"))("a failed write", () => {
  const graphs = scratch.write("graphs.jsonl", [graph("a")]);
  const inShell = (script, args) =>
    spawnSync("bash", ["-c", script, "bash", process.execPath, ERE, ...args], { encoding: "utf8" });
  const score = ["score", graphs, "--gold", graphs, "--json"];

  test.each([[score], [["check", graphs]], [["--help"]]])("fails %j", (args) => {
    const { status, stderr } = inShell('"$@" > /dev/full', args);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^ere: .*ENOSPC.*\n$/)]);
  });

  test("fails when only its last part is lost", () => {
    const long = scratch.write("long.jsonl", [{ id: "a", text: "word ".repeat(1000) }]);
    const script = `ulimit -f 1; "$@" > "${scratch.path("cut")}"`;
    expect(inShell(script, ["convert", long, "--to", "jsonl"]).status).toBe(1);
  });

  test("is no failure if the reader has left", () => {
    const ended = inShell('set -o pipefail; "$@" | true', ["extract", "--help"]);
    expect(ended).toMatchObject({ status: 0, stderr: "" });
  });
});

test.runIf(isPosix)("a private file is its owner's alone, whatever it replaces", async () => {
  const path = scratch.write("copy.jsonl", "old");
  await writeOutput(path, ["words"], { private: true });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("control characters in ids, faults and arguments are printed as text", () => {
  const id = "a\u001b[2J\u009b1m\u202e\r";
  const input = scratch.write(
    "controls.jsonl",
    `${JSON.stringify({ ...graph(id), date: "soon", clusters: [[id, "b"]] })}\n{\u001b[2J\n`,
  );
  for (const args of [
    ["check", input],
    extract(input, "--summary"),
    ["check", id],
    ["check", input, `--${id}`],
  ]) {
    const { stdout, stderr } = runEre(args);
    expect(stdout + stderr).toContain("a\\u001b[2J\\u009b1m\\u202e\\u000d");
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});
