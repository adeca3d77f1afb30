import type { Scheme } from "@erekit/ere-types";
import { coreferenceTask, subeventTask } from "./maven-ere.ts";

/** Glavaš et al. 2014. Its SuperSub is SUBEVENT, and its Coref links make the clusters. */
export const hieveScheme: Scheme = {
  name: "hieve",
  tasks: [subeventTask, coreferenceTask],
  rules: {
    labels: ["SUBEVENT"],
    compositions: [["SUBEVENT", "SUBEVENT", "SUBEVENT"]],
    reverseExclusions: [["SUBEVENT", "SUBEVENT"]],
    acyclic: [["SUBEVENT"]],
  },
};
