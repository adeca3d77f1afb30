import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { extractAll, type JobOptions } from "erekit";
import { onTestFinished } from "vitest";
import { marked } from "./documents.ts";
import { ERE, ROOT } from "./ere.ts";
import type { DialectName } from "./mock-dialects.ts";
import { type MockOptions, startMock } from "./mock-server.ts";

/** A mock that is closed after the test. A concurrent test passes its own `onTestFinished`. */
export async function mockFor(dialect: DialectName, options?: MockOptions, afterTest = onTestFinished) {
  const mock = await startMock(dialect, options);
  afterTest(mock.close);
  return mock;
}

/** Documents with three given events each, and so three causal questions. */
export const reports = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const { id, text, mentions } = marked(
      `r${at}`,
      `Seal ${at} [cracked], oil [leaked] and a pump [stopped].`,
    );
    return { version: 1 as const, id, text, mentions };
  });

export const CHAIN = ["cracked CAUSE leaked", "leaked CAUSE stopped"];
export const claims = (graph) =>
  graph.relations.map(({ source, label, target }) => `${source} ${label} ${target}`);
export const failures = (graph) => (graph.problems ?? []).filter(({ failed }) => failed);

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const runOn = (mock: { url: string }, documents = reports(1), options: JobOptions = {}) =>
  collect(extractAll(documents, { server: mock.url, tasks: ["causal"], ...options }));

/** The program, run without blocking a mock in this process. */
export function startEre(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  program = [process.execPath, ERE],
) {
  const [command = "", ...before] = program;
  const child = spawn(command, [...before, ...args], { cwd: ROOT, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const read = (stream) => text(stream).catch(() => "");
  const ended = Promise.all([once(child, "exit"), read(child.stdout), read(child.stderr)]).then(
    ([[status, signal], stdout, stderr]) => ({ status, signal, stdout, stderr }),
  );
  return { child, ended };
}

/** Less the padded repeats that check for truncation. */
export const countAsked = (mock) =>
  mock.questions().filter(({ question }) => !question.includes(" and and")).length;
