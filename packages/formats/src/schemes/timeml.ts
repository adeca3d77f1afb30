import type { RuleSet, Scheme, Task } from "@erekit/ere-types";
import { defaultRules } from "@erekit/transitivity";

/** TimeML's link types, one from each pair of inverses. */
export const timemlTask: Task = {
  name: "temporal",
  description: "how events and times are ordered",
  kinds: ["event", "time"],
  labels: [
    { name: "IDENTITY", description: "A and B are the same event" },
    { name: "SIMULTANEOUS", description: "A and B start together and end together" },
    { name: "DURING", description: "A holds throughout the period B" },
    { name: "BEGINS", description: "A is the first stretch of B" },
    { name: "ENDS", description: "A is the last stretch of B" },
    { name: "IBEFORE", description: "A ends just as B starts" },
    { name: "INCLUDES", description: "B starts and ends while A is going on" },
    { name: "BEFORE", description: "A ends before B starts" },
  ],
};

const SAME_TIME = ["IDENTITY", "SIMULTANEOUS"];
const ORDERED = ["BEGINS", "ENDS", "IBEFORE", "INCLUDES", "BEFORE"];
const { endpoints = {} } = defaultRules;

// DURING has no rule: annotators use it both for "at the same time" and for "inside".
export const timemlRules = {
  labels: timemlTask.labels.map(({ name }) => name),
  symmetric: SAME_TIME,
  compositions: [
    ["IDENTITY", "IDENTITY", "IDENTITY"],
    ["SIMULTANEOUS", "SIMULTANEOUS", "SIMULTANEOUS"],
    ["IDENTITY", "SIMULTANEOUS", "SIMULTANEOUS"],
    ["SIMULTANEOUS", "IDENTITY", "SIMULTANEOUS"],
    ...SAME_TIME.flatMap((same) =>
      ORDERED.flatMap((label) => [[same, label, label] as const, [label, same, label] as const]),
    ),
    ...ORDERED.map((label) => ["BEFORE", label, "BEFORE"] as const).filter(([, label]) => label !== "ENDS"),
    ["IBEFORE", "BEFORE", "BEFORE"],
    ["IBEFORE", "IBEFORE", "BEFORE"],
    ["IBEFORE", "INCLUDES", "BEFORE"],
    ["IBEFORE", "BEGINS", "IBEFORE"],
    ["INCLUDES", "INCLUDES", "INCLUDES"],
    ["BEGINS", "BEGINS", "BEGINS"],
    ["BEGINS", "BEFORE", "BEFORE"],
    ["BEGINS", "IBEFORE", "BEFORE"],
    ["ENDS", "ENDS", "ENDS"],
    ["ENDS", "BEFORE", "BEFORE"],
    ["ENDS", "IBEFORE", "IBEFORE"],
  ],
  exclusions: ORDERED.flatMap((label, index) =>
    [...SAME_TIME, ...ORDERED.slice(index + 1)].map((other) => [label, other] as const),
  ),
  reverseExclusions: ORDERED.flatMap((label, index) =>
    ORDERED.slice(index).map((other) => [label, other] as const),
  ),
  endpoints: {
    IDENTITY: endpoints.SIMULTANEOUS ?? [],
    SIMULTANEOUS: endpoints.SIMULTANEOUS ?? [],
    BEGINS: [
      ["start", "=", "start"],
      ["end", "<", "end"],
    ],
    ENDS: [
      ["start", ">", "start"],
      ["end", "=", "end"],
    ],
    IBEFORE: endpoints["ENDS-ON"] ?? [],
    INCLUDES: endpoints.CONTAINS ?? [],
    BEFORE: endpoints.BEFORE ?? [],
  },
} satisfies RuleSet;

export const timemlScheme: Scheme = { name: "timeml", tasks: [timemlTask], rules: timemlRules };
