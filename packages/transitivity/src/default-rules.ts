import type { RuleSet } from "./rule-set.ts";

const pairs = (firsts: readonly string[], seconds: readonly string[]): [string, string][] =>
  firsts.flatMap((first) => seconds.map((second): [string, string] => [first, second]));

const STARTS_EARLIER = ["BEFORE", "OVERLAP", "CONTAINS", "ENDS-ON"];
const STARTS_TOGETHER = ["SIMULTANEOUS", "BEGINS-ON"];
const CAUSAL = ["CAUSE", "PRECONDITION"];

/** MAVEN-ERE's labels. SUBEVENT points from the whole to the part. */
export const defaultRules: RuleSet = {
  labels: [
    "BEFORE",
    "OVERLAP",
    "CONTAINS",
    "SIMULTANEOUS",
    "ENDS-ON",
    "BEGINS-ON",
    "CAUSE",
    "PRECONDITION",
    "SUBEVENT",
  ],
  // Table 7 of the LLMERE paper, in its order.
  compositions: [
    ["BEFORE", "BEFORE", "BEFORE"],
    ["BEFORE", "OVERLAP", "BEFORE"],
    ["BEFORE", "CONTAINS", "BEFORE"],
    ["BEFORE", "SIMULTANEOUS", "BEFORE"],
    ["BEFORE", "ENDS-ON", "BEFORE"],
    ["BEFORE", "BEGINS-ON", "BEFORE"],
    ["OVERLAP", "BEFORE", "BEFORE"],
    ["OVERLAP", "SIMULTANEOUS", "OVERLAP"],
    ["CONTAINS", "CONTAINS", "CONTAINS"],
    ["CONTAINS", "SIMULTANEOUS", "CONTAINS"],
    ["SIMULTANEOUS", "BEFORE", "BEFORE"],
    ["SIMULTANEOUS", "OVERLAP", "OVERLAP"],
    ["SIMULTANEOUS", "CONTAINS", "CONTAINS"],
    ["SIMULTANEOUS", "SIMULTANEOUS", "SIMULTANEOUS"],
    ["SIMULTANEOUS", "ENDS-ON", "ENDS-ON"],
    ["SIMULTANEOUS", "BEGINS-ON", "BEGINS-ON"],
    ["ENDS-ON", "CONTAINS", "BEFORE"],
    ["ENDS-ON", "BEGINS-ON", "ENDS-ON"],
    ["ENDS-ON", "SIMULTANEOUS", "ENDS-ON"],
    ["BEGINS-ON", "SIMULTANEOUS", "BEGINS-ON"],
    ["BEGINS-ON", "BEGINS-ON", "BEGINS-ON"],
    ["CAUSE", "CAUSE", "CAUSE"],
    ["CAUSE", "PRECONDITION", "PRECONDITION"],
    ["PRECONDITION", "CAUSE", "PRECONDITION"],
    ["PRECONDITION", "PRECONDITION", "PRECONDITION"],
    ["SUBEVENT", "SUBEVENT", "SUBEVENT"],
  ],
  inverses: [],
  symmetric: STARTS_TOGETHER,
  // Absent on purpose: CAUSE with PRECONDITION, and SIMULTANEOUS with BEGINS-ON. The table derives
  // each of those pairs from true statements.
  exclusions: [
    ...STARTS_EARLIER.flatMap((label, index) => pairs([label], STARTS_EARLIER.slice(index + 1))),
    ...pairs(STARTS_EARLIER, STARTS_TOGETHER),
    ...pairs(["SUBEVENT"], ["BEFORE", "OVERLAP", "ENDS-ON"]),
  ],
  reverseExclusions: [
    ...STARTS_EARLIER.flatMap((label, index) => pairs([label], STARTS_EARLIER.slice(index))),
    ...pairs([...CAUSAL, "SUBEVENT"], STARTS_EARLIER),
    ...CAUSAL.flatMap((label, index) => pairs([label], CAUSAL.slice(index))),
    ["SUBEVENT", "SUBEVENT"],
  ],
  acyclic: [CAUSAL, ["SUBEVENT"]],
  endpoints: {
    BEFORE: [["end", "<", "start"]],
    OVERLAP: [
      ["start", "<", "start"],
      ["end", ">", "start"],
      ["end", "<", "end"],
    ],
    CONTAINS: [
      ["start", "<", "start"],
      ["end", ">", "end"],
    ],
    SIMULTANEOUS: [
      ["start", "=", "start"],
      ["end", "=", "end"],
    ],
    "ENDS-ON": [["end", "=", "start"]],
    "BEGINS-ON": [["start", "=", "start"]],
    CAUSE: [["start", "<=", "start"]],
    PRECONDITION: [["start", "<=", "start"]],
    SUBEVENT: [
      ["start", "<=", "start"],
      ["end", ">=", "end"],
    ],
  },
};
