import { partition } from "@erekit/partition";
import type { Corpus } from "../corpus.ts";
import { eventStoryLineProtocols } from "../protocols.ts";
import { eventStoryLineScheme } from "../schemes/event-story-line.ts";
import numbersByTopic from "./ids.json" with { type: "json" };

const DEV_TOPICS = ["37", "41"];

// Keys that are whole numbers come back in ascending order.
const topics = Object.entries(numbersByTopic).map(([topic, numbers]) => ({
  isDev: DEV_TOPICS.includes(topic),
  ids: numbers.map((number) => `${topic}_${number}ecbplus`),
}));
const dev = topics.flatMap(({ isDev, ids }) => (isDev ? ids : []));
const folded = topics.filter(({ isDev }) => !isDev).map(({ ids }) => ids);

export const eventStoryLineCorpus: Corpus = {
  scheme: eventStoryLineScheme,
  protocols: eventStoryLineProtocols,
  mapping: {
    toDefault: {
      BEFORE: ["BEFORE"],
      CONTAINS: ["CONTAINS"],
      SIMULTANEOUS: ["SIMULTANEOUS"],
      // These four share names or ideas with default labels, but not meanings or directions.
      OVERLAP: [],
      BEGINS_ON: [],
      ENDS_ON: [],
      LINKED: [],
      CAUSES: ["CAUSE", "PRECONDITION"],
    },
    fromDefault: {
      BEFORE: "BEFORE",
      CONTAINS: "CONTAINS",
      OVERLAP: "OVERLAP",
      SIMULTANEOUS: "SIMULTANEOUS",
      CAUSE: "CAUSES",
      PRECONDITION: "CAUSES",
    },
  },
  splits: { train: { ids: folded.flat() }, dev: { ids: dev } },
  folds: [
    {
      name: "topic",
      description: "five folds of four topics each, in the order of their numbers",
      folds: [0, 4, 8, 12, 16].map((first) => folded.slice(first, first + 4).flat()),
      dev,
    },
    {
      name: "shuffled",
      description: "five seeded folds of documents, so that every test topic is seen in training",
      folds: partition(folded.flat(), { parts: 5, seed: "event-story-line" }),
      dev,
    },
  ],
};
