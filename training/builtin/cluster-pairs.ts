import type { Edge } from "@erekit/ere-types";

/** The groups of ids that the links join, directly or through others. */
export function clusterPairs(links: readonly Edge[]): string[][] {
  const clusterOf = new Map<string, string[]>();
  for (const { source, target } of links) {
    const merged = [...new Set([source, target].flatMap((id) => clusterOf.get(id) ?? [id]))];
    for (const id of merged) clusterOf.set(id, merged);
  }
  return [...new Set(clusterOf.values())];
}
