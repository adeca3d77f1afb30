export { type PartitionOptions, partition } from "./partition.ts";
export { createRandom, type Seed, shuffle } from "./random.ts";
export { type SampleOptions, sample } from "./sample.ts";
