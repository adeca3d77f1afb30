import type { Task } from "@erekit/ere-types";
import type { Yardstick } from "./yardstick.ts";

/** How a label is counted. */
export interface Reading {
  /** The name that it is counted under. */
  readonly label: string;
  /** It is the inverse of `label`, so its ends swap. */
  readonly reversed: boolean;
  readonly symmetric: boolean;
  /** It says "no relation". */
  readonly negative: boolean;
}

/** By each of a task's labels. Of two inverses, the one that the task lists first names both. */
export function readingsOf(task: Task, { scheme, protocol }: Yardstick): Map<string, Reading> {
  const { inverses = [], symmetric = [] } = scheme.rules;
  const names = [...task.labels.map(({ name }) => name), ...(protocol.negativeLabels ?? [])];
  const merged = protocol.unlabelled && task.labels.length > 1;
  return new Map(
    names.map((name, index): [string, Reading] => {
      const partner = inverses.find((pair) => pair.includes(name))?.find((other) => other !== name);
      const inverse = names.slice(0, index).find((earlier) => earlier === partner);
      const negative = protocol.negativeLabels?.includes(name) ?? false;
      const label = merged && !negative ? "any" : (inverse ?? name);
      return [
        name,
        { label, reversed: inverse !== undefined, symmetric: symmetric.includes(name), negative },
      ];
    }),
  );
}
