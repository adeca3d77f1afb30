/** Two names, as one string that a set can hold. */
export const pairOf = (a: string, b: string): string => JSON.stringify([a, b]);

export type Arrow = readonly [from: string, to: string];

/** Gives all that a name leads to, in at most `steps` arrows. */
export function reach(arrows: readonly Arrow[], steps = Infinity): (from: string) => ReadonlySet<string> {
  const next = Map.groupBy(arrows, ([from]) => from);
  const known = new Map<string, Set<string>>();
  return (start) =>
    known.getOrInsertComputed(start, () => {
      const seen = new Set<string>();
      for (let front = [start], left = steps; front.length > 0 && left > 0; left--) {
        const reached = new Set(front.flatMap((from) => next.get(from)?.map(([, to]) => to) ?? []));
        front = [...reached.difference(seen)];
        for (const name of front) seen.add(name);
      }
      return seen;
    });
}
