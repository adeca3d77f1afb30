import type { Scheme } from "@erekit/ere-types";
import { timemlRules, timemlTask } from "./timeml.ts";

/** Mirza et al. 2014. A link is marked only where the wording states it, so links do not compose. */
export const causalTimeBankScheme: Scheme = {
  name: "causal-timebank",
  tasks: [
    timemlTask,
    {
      name: "causal",
      description: "which events the text says bring others about",
      kinds: ["event"],
      labels: [{ name: "CAUSES", description: "the wording says that A causes, enables or prevents B" }],
    },
  ],
  rules: {
    ...timemlRules,
    labels: [...timemlRules.labels, "CAUSES"],
    reverseExclusions: [
      ...timemlRules.reverseExclusions,
      ["CAUSES", "CAUSES"],
      ["CAUSES", "BEFORE"],
      ["CAUSES", "IBEFORE"],
    ],
    acyclic: [["CAUSES"]],
    endpoints: { ...timemlRules.endpoints, CAUSES: [["start", "<=", "start"]] },
  },
};
