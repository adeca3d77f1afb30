import { createEventFinder } from "../one-pass/find-events.ts";
import { createMarkedLinker } from "../one-pass/link-marked.ts";
import { briefWording } from "../wording.ts";
import type { Recipe } from "./recipe.ts";

/** One question for a whole document. Its instructions are the system turn, and its wording is the user's. */
export const onePass: Recipe = {
  create: (scheme, tasks, { wording }) => createMarkedLinker(scheme, tasks, wording),
  createFinder: (scheme, tasks, { wording }) => createEventFinder(scheme, tasks, wording),
  partitionSize: null,
  rationales: [],
  samplesNegatives: false,
  wordings: () => ({
    full: {
      ...briefWording,
      document: "Document:\n{document}",
      among: "\n\nGive only the links whose A is one of {candidates}.",
    },
  }),
};
