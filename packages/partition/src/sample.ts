import { createRandom, type Seed } from "./random.ts";

export interface SampleOptions {
  /** A fraction is rounded up or down at random, so that many small samples add up to the right total. */
  readonly size: number;
  readonly seed: Seed;
}

/** Draws without replacement, keeping the input's order. Too few items give all of them. */
export function sample<T>(items: readonly T[], { size, seed }: SampleOptions): T[] {
  if (!(size >= 0)) throw new RangeError(`size must be 0 or more, not ${size}.`);
  const random = createRandom(seed);
  let wanted = Math.floor(size + random());
  return items.filter((_, index) => {
    const taken = random() * (items.length - index) < wanted;
    if (taken) wanted--;
    return taken;
  });
}
