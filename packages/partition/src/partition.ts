import { createRandom, type Seed, shuffle } from "./random.ts";

export type PartitionOptions = ({ readonly maxSize: number } | { readonly parts: number }) & {
  readonly seed: Seed;
  /** Keep neighbours together: cut the items, taken as a ring, at seeded places. */
  readonly contiguous?: boolean;
};

/**
 * Splits items at random into parts whose sizes differ by at most one (LLMERE, section 3.1).
 * Each part keeps the input's order. There is always a part, if only an empty one.
 */
export function partition<T>(items: readonly T[], options: PartitionOptions): T[][] {
  const count =
    "parts" in options
      ? requirePositive("parts", options.parts)
      : Math.max(1, Math.ceil(items.length / requirePositive("maxSize", options.maxSize)));
  if (count === 1) return [[...items]];

  const indices = items.map((_, index) => index);
  const places = (options.contiguous ? rotate : shuffle)(indices, options.seed);
  const parts: T[][] = [];
  while (parts.length < count) parts.push([]);
  places.forEach((place, index) => {
    parts[Math.floor((place * count) / items.length)]?.push(items[index] as T);
  });
  return parts;
}

function rotate(places: readonly number[], seed: Seed): number[] {
  const offset = Math.floor(createRandom(seed)() * places.length);
  return places.map((place) => (place + offset) % places.length);
}

function requirePositive(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return value;
  throw new RangeError(`${name} must be a whole number above 0, not ${value}.`);
}
