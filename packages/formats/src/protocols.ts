import type { Protocol } from "@erekit/ere-types";

/** For gold that belongs to no known corpus. */
export const defaultProtocol: Protocol = {
  name: "standard",
  description: "one label for each pair of mentions, with direction",
  pairs: "unordered",
};

export const mavenEreProtocols: readonly Protocol[] = [
  {
    name: "official",
    description: "ordered mention pairs, as the MAVEN-ERE scorer counts them",
    pairs: "ordered",
    ties: "last",
  },
  {
    name: "paper",
    description: "ordered mention pairs, symmetric gold expected from both ends, as in LLMERE",
    pairs: "ordered",
    mirrorGold: true,
  },
  defaultProtocol,
  {
    name: "field",
    description: "what a reader gets from plain text: events, direct causes, order, dates and more",
    pairs: "unordered",
    figures: true,
  },
];

export const matresProtocols: readonly Protocol[] = [
  {
    name: "standard",
    description: "annotated pairs only; no claim means VAGUE",
    pairs: "unordered",
    negativeLabels: ["VAGUE"],
  },
  {
    name: "paper",
    description: "annotated pairs only, those with descending instance numbers unanswered, as in LLMERE",
    pairs: "unordered",
    negativeLabels: ["VAGUE"],
    descendingIdsUnanswered: true,
  },
];

export const hieveProtocols: readonly Protocol[] = [
  {
    name: "standard",
    description: "every pair of events, with direction, against the closure of the annotated links",
    pairs: "unordered",
  },
];

const directed: Protocol = { ...defaultProtocol, name: "directed" };

export const eventStoryLineProtocols: readonly Protocol[] = [
  {
    name: "standard",
    description: "causal pairs within and across sentences, direction ignored",
    tasks: ["causal"],
    pairs: "unordered",
    undirected: true,
    unlabelled: true,
  },
  directed,
];

export const causalTimeBankProtocols: readonly Protocol[] = [
  {
    name: "standard",
    description: "causal pairs within a sentence, direction ignored",
    tasks: ["causal"],
    pairs: "unordered",
    undirected: true,
    unlabelled: true,
    withinSentence: true,
  },
  directed,
];
