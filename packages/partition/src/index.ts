export { type PartitionOptions, partition } from "./partition.js";
export { createRandom, type Seed, shuffle } from "./random.js";
export { type SampleOptions, sample } from "./sample.js";
