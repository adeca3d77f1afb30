import { createRandom, partition, sample, shuffle } from "@erekit/partition";
import { type Cases, call, range } from "../harness/index.ts";

const onItems = (work: (items: number[]) => unknown) => ({
  "1,000 items": call((scale) => range(1000 * scale), work),
});

export const partitions: Cases = {
  createRandom: onItems((items) => items.map(createRandom(0))),
  partition: onItems((items) => partition(items, { maxSize: 30, seed: 0 })),
  sample: onItems((items) => sample(items, { size: items.length / 2, seed: 0 })),
  shuffle: onItems((items) => shuffle(items, 0)),
};
