export type Level = "nominal" | "ordinal" | "interval";

/**
 * Krippendorff's alpha: 1 is full agreement, and 0 is chance. A unit holds the values that raters gave one item, with
 * no place for a missing one. `null` if no two values can be compared, or all are equal.
 */
export function krippendorffAlpha(units: readonly (readonly number[])[], level: Level): number | null {
  const pairable = units.filter(({ length }) => length > 1);
  const all = pairable.flat();
  const totals = countValues(all);

  // An ordinal distance is that between mid-ranks, so it grows with the number of values that lie between.
  const positions = new Map<number, number>();
  let below = 0;
  for (const [value, count] of [...totals].sort(([a], [b]) => a - b)) {
    positions.set(value, level === "ordinal" ? below + count / 2 : value);
    below += count;
  }
  const distance = (a: number, b: number): number =>
    level === "nominal"
      ? Number(a !== b)
      : ((positions.get(a) as number) - (positions.get(b) as number)) ** 2;

  function disagreement(values: readonly number[]): number {
    const counts = countValues(values);
    let sum = 0;
    for (const [a, ofA] of counts) for (const [b, ofB] of counts) sum += ofA * ofB * distance(a, b);
    return sum / (values.length - 1);
  }
  if (totals.size < 2) return null;
  return 1 - pairable.reduce((sum, unit) => sum + disagreement(unit), 0) / disagreement(all);
}

function countValues(values: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
