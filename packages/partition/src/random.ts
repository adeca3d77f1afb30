import seedrandom from "seedrandom";

/** Everything that a choice depends on, such as `[seed, documentId, eventId]`. */
export type Seed = number | string | readonly (number | string)[];

/** A stream of numbers in [0, 1) that depends on the seed alone. */
export function createRandom(seed: Seed): () => number {
  // seedrandom's default generator gives "1" and "11" one stream; alea does not, and starts faster.
  return seedrandom.alea(JSON.stringify(seed));
}

/** A shuffled copy. */
export function shuffle<T>(items: readonly T[], seed: Seed): T[] {
  const random = createRandom(seed);
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
  }
  return shuffled;
}
