import { llmere } from "./llmere.js";
import { pairwise } from "./pairwise.js";
import { psaci } from "./psaci.js";
import type { Recipe } from "./recipe.js";
import { wholeDocument } from "./whole-document.js";

export const recipes: ReadonlyMap<string, Recipe> = new Map([
  ["llmere", llmere],
  ["psaci", psaci],
  ["pairwise", pairwise],
  ["whole-document", wholeDocument],
]);
