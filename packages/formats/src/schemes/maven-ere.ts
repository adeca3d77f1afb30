import type { Scheme, Task } from "@erekit/ere-types";
import { defaultRules } from "@erekit/transitivity";

export const subeventTask: Task<"SUBEVENT"> = {
  name: "subevent",
  description: "which events are parts of a larger event",
  kinds: ["event"],
  labels: [{ name: "SUBEVENT", description: "B is a part of A, and happens within its time and place" }],
};

export const coreferenceTask: Task<"COREFERENCE"> = {
  name: "coreference",
  description: "which mentions name the same event",
  kinds: ["event"],
  clusters: true,
  labels: [{ name: "COREFERENCE", description: "A and B are the same event" }],
};

export type DefaultLabel =
  | "BEFORE"
  | "CONTAINS"
  | "OVERLAP"
  | "BEGINS-ON"
  | "ENDS-ON"
  | "SIMULTANEOUS"
  | "CAUSE"
  | "PRECONDITION"
  | "SUBEVENT"
  | "COREFERENCE";

/** The default scheme (Wang et al. 2022). */
export const mavenEreScheme: Scheme<DefaultLabel> = {
  name: "maven-ere",
  tasks: [
    {
      name: "temporal",
      description: "how events and times are ordered",
      kinds: ["event", "time"],
      labels: [
        { name: "SIMULTANEOUS", description: "A and B start together and end together" },
        { name: "ENDS-ON", description: "A ends just as B starts" },
        { name: "BEGINS-ON", description: "A and B start together" },
        { name: "OVERLAP", description: "A starts first, and ends while B is going on" },
        { name: "CONTAINS", description: "B starts and ends while A is going on" },
        { name: "BEFORE", description: "A ends before B starts" },
      ],
    },
    {
      name: "causal",
      description: "which events bring others about",
      kinds: ["event"],
      labels: [
        { name: "CAUSE", description: "once A happened, B had to happen" },
        { name: "PRECONDITION", description: "without A, B would not have happened" },
      ],
    },
    subeventTask,
    coreferenceTask,
  ],
  rules: defaultRules,
};
