import type { Scheme } from "@erekit/ere-types";

/**
 * Caselli and Vossen 2017. Its PRECONDITION and FALLING_ACTION are one relation seen from either
 * end, so both are kept as CAUSES. Nearly all of its temporal links lead from a time to an event.
 */
export const eventStoryLineScheme: Scheme = {
  name: "event-story-line",
  tasks: [
    {
      name: "temporal",
      description: "when events happen",
      kinds: ["event", "time"],
      labels: [
        { name: "BEGINS_ON", description: "B starts at the time A" },
        { name: "ENDS_ON", description: "B ends at the time A" },
        { name: "SIMULTANEOUS", description: "A and B start together and end together" },
        { name: "OVERLAP", description: "A and B share some stretch of time" },
        { name: "CONTAINS", description: "B starts and ends within A" },
        { name: "BEFORE", description: "A ends before B starts" },
      ],
    },
    {
      name: "causal",
      description: "which events explain others",
      kinds: ["event"],
      labels: [
        { name: "CAUSES", description: "A brings B about, or sets the scene for it" },
        { name: "LINKED", description: "one of A and B explains the other, and it is not said which" },
      ],
    },
  ],
  rules: {
    labels: ["BEGINS_ON", "ENDS_ON", "SIMULTANEOUS", "OVERLAP", "CONTAINS", "BEFORE", "CAUSES", "LINKED"],
    symmetric: ["SIMULTANEOUS", "OVERLAP", "LINKED"],
    compositions: [
      ["BEFORE", "BEFORE", "BEFORE"],
      ["BEFORE", "CONTAINS", "BEFORE"],
      ["CONTAINS", "CONTAINS", "CONTAINS"],
    ],
    exclusions: [
      ["BEFORE", "CONTAINS"],
      ["BEFORE", "OVERLAP"],
      ["BEFORE", "SIMULTANEOUS"],
    ],
    reverseExclusions: [
      ["BEFORE", "BEFORE"],
      ["BEFORE", "CONTAINS"],
      ["CAUSES", "CAUSES"],
      ["CAUSES", "BEFORE"],
    ],
    acyclic: [["CAUSES"]],
    endpoints: {
      SIMULTANEOUS: [
        ["start", "=", "start"],
        ["end", "=", "end"],
      ],
      BEFORE: [["end", "<", "start"]],
      CONTAINS: [
        ["start", "<=", "start"],
        ["end", ">=", "end"],
      ],
      CAUSES: [["start", "<=", "start"]],
    },
  },
};
