import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

/** How many threads can run at once: the cores of the process's affinity, within its container's CPU quota. */
export function usableCores(): number {
  // Node 20 sees the affinity, but not the quota.
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cpuQuota("/"))));
}

/** In cores. The tightest of the process's Linux control groups and of those above them. */
export function cpuQuota(root: string): number {
  function read(...parts: string[]): string {
    const path = join(root, ...parts);
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }
  const quotas: number[] = [];
  // Version 2 names no controller. Version 1 has the quota and its period in a file each.
  for (const [, controllers, path = ""] of read("proc/self/cgroup").matchAll(
    /^\d+:(|.*\bcpu\b.*?):(\/.*)$/gm,
  )) {
    // A container may see its own group at the top, whatever the path says.
    for (const names = path.split("/"); names.length > 0; names.pop()) {
      const limit = controllers
        ? ["quota", "period"].map((part) => read("sys/fs/cgroup/cpu", ...names, `cpu.cfs_${part}_us`))
        : read("sys/fs/cgroup", ...names, "cpu.max").split(" ");
      quotas.push(Number(limit[0]) / Number(limit[1]));
    }
  }
  // No limit is written as "max" or -1.
  return Math.min(...quotas.filter((quota) => quota > 0));
}
