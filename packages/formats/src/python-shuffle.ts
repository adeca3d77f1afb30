const WORDS = 624;

/** The order that Python's `random.seed(seed); random.shuffle(...)` gives, by which published splits were cut. */
export function pythonShuffle(length: number, seed: number): number[] {
  const nextWord = mersenneTwister(seed);
  const order = Array.from({ length }, (_, index) => index);
  for (let last = length - 1; last > 0; last--) {
    // Python draws just enough bits for the range, and draws again when they overshoot.
    let other: number;
    do other = nextWord() >>> Math.clz32(last + 1);
    while (other > last);
    [order[last], order[other]] = [order[other] as number, order[last] as number];
  }
  return order;
}

/** MT19937 (Matsumoto and Nishimura 1998), seeded with a key of one 32-bit word. */
function mersenneTwister(seed: number): () => number {
  const state = new Uint32Array(WORDS);
  const word = (index: number): number => state[index % WORDS] ?? 0;
  const spread = (index: number, factor: number): number =>
    Math.imul(word(index) ^ (word(index) >>> 30), factor);

  state[0] = 19650218;
  for (let index = 1; index < WORDS; index++) state[index] = spread(index - 1, 1812433253) + index;
  for (let step = 0; step < 2 * WORDS - 1; step++) {
    const index = (step % (WORDS - 1)) + 1;
    state[index] =
      step < WORDS
        ? (word(index) ^ spread(index - 1, 1664525)) + seed
        : (word(index) ^ spread(index - 1, 1566083941)) - index;
    if (index === WORDS - 1) state[0] = word(index);
  }
  state[0] = 0x80000000;

  let at = 0;
  return () => {
    const joined = (word(at) & 0x80000000) | (word(at + 1) & 0x7fffffff);
    let value = word(at + 397) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = value;
    at = (at + 1) % WORDS;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return (value ^ (value >>> 18)) >>> 0;
  };
}
