import type { Composition } from "./compile-rules.ts";

/** The goals, and every symbol that can take part in deriving one (with `sides`, only on those sides). */
export function ingredients(
  compositions: readonly Composition[],
  goals: readonly number[],
  sides: readonly ("first" | "second")[] = ["first", "second"],
): Set<number> {
  const found = new Set(goals);
  // Iteration over a Set also visits what is added on the way.
  for (const symbol of found) {
    for (const rule of compositions) {
      if (rule.result === symbol) for (const side of sides) found.add(rule[side]);
    }
  }
  return found;
}
