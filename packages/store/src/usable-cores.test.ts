import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { cpuQuota } from "./usable-cores.ts";

const v1 = (quota) => ({ "cpu/cpu.cfs_quota_us": `${quota}\n`, "cpu/cpu.cfs_period_us": "100000\n" });

it.each([
  ["no control groups", undefined, {}, Infinity],
  ["a container", "0::/\n", { "cpu.max": "250000 100000\n" }, 2.5],
  ["no limit", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["a tighter parent", "0::/a/b\n", { "a/cpu.max": "200000 100000\n", "a/b/cpu.max": "800000 100000\n" }, 2],
  ["version 1", "5:cpuset:/x\n4:cpu,cpuacct:/docker/1f\n", v1(300000), 3],
  ["version 1 with no limit", "4:cpu,cpuacct:/\n", v1(-1), Infinity],
])("finds the quota of %s", (_, groups, limits, cores) => {
  const root = mkdtempSync(join(tmpdir(), "erekit-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  if (groups) write("proc/self/cgroup", groups);
  for (const [path, text] of Object.entries(limits)) write(`sys/fs/cgroup/${path}`, text);
  expect(cpuQuota(root)).toBe(cores);
});
