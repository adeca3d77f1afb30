import type { Scheme } from "@erekit/ere-types";

/** Ning, Wu and Roth 2018. AFTER is kept as a reversed BEFORE, and VAGUE as a judged pair with no relation. */
export const matresScheme: Scheme = {
  name: "matres",
  tasks: [
    {
      name: "temporal",
      description: "in which order events start",
      kinds: ["event"],
      labels: [
        { name: "EQUAL", description: "A and B start at the same moment" },
        { name: "BEFORE", description: "A starts before B starts" },
      ],
    },
  ],
  rules: {
    labels: ["EQUAL", "BEFORE"],
    symmetric: ["EQUAL"],
    compositions: [
      ["BEFORE", "BEFORE", "BEFORE"],
      ["BEFORE", "EQUAL", "BEFORE"],
      ["EQUAL", "BEFORE", "BEFORE"],
      ["EQUAL", "EQUAL", "EQUAL"],
    ],
    exclusions: [["BEFORE", "EQUAL"]],
    reverseExclusions: [["BEFORE", "BEFORE"]],
    endpoints: { BEFORE: [["start", "<", "start"]], EQUAL: [["start", "=", "start"]] },
  },
};
