import { llmere } from "./llmere.ts";
import { onePass } from "./one-pass.ts";
import { pairwise } from "./pairwise.ts";
import { psaci } from "./psaci.ts";
import type { Recipe } from "./recipe.ts";
import { wholeDocument } from "./whole-document.ts";

export const recipes: ReadonlyMap<string, Recipe> = new Map([
  ["one-pass", onePass],
  ["llmere", llmere],
  ["psaci", psaci],
  ["pairwise", pairwise],
  ["whole-document", wholeDocument],
]);
