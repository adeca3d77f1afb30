import { EreError, type Scheme } from "@erekit/ere-types";
import { recipes } from "./methods/index.ts";
import { llmere } from "./methods/llmere.ts";
import type { Layout, MethodSettings, Preset, RationaleKind } from "./settings.ts";

/** What a user may choose of a method. Each has a default. */
export interface MethodChoices {
  /** `paper` is LLMERE as published, and `authors` as its authors' code has it. */
  readonly preset?: Preset | undefined;
  /** Default: `llmere`. */
  readonly method?: string | undefined;
  /** Default: `shared`. */
  readonly layout?: Layout | undefined;
  /** The name of one of the method's wordings. */
  readonly wording?: string | undefined;
  /** The most candidates of a question, or `false` for no limit. */
  readonly partition?: number | false | undefined;
  readonly rationales?: readonly RationaleKind[] | undefined;
  readonly rationalesFirst?: boolean | undefined;
  readonly tasksAtOnce?: boolean | undefined;
  readonly greedy?: boolean | undefined;
}

export interface SettingsContext {
  readonly scheme: Scheme;
  /** Whether the model is about to be fine-tuned on these questions. */
  readonly willTrain: boolean;
  readonly explain?: boolean | undefined;
}

/** A method that is not ours gets LLMERE's defaults, to use as it sees fit. */
export function defaultMethodSettings(
  choices: MethodChoices,
  { scheme, willTrain, explain }: SettingsContext,
): MethodSettings {
  const { preset, method: name = "llmere", layout = preset ? "paper" : "shared" } = choices;
  const { rationalesFirst = false, tasksAtOnce = false, greedy = preset !== undefined } = choices;
  const recipe = recipes.get(name) ?? llmere;
  const refuse = (what: string): never => {
    throw new EreError("usage", `The method ${name} has no ${what}.`);
  };

  if (willTrain && recipe.createFinder) refuse("gold answers to train on. Choose another, such as llmere");

  // An untuned model is asked for rationales only if they are wanted, since each costs tokens.
  const wantsAny =
    (willTrain || explain || rationalesFirst) && !(preset === "authors" && scheme.name !== "maven-ere");
  const rationales = recipe.rationales.filter((kind) => choices.rationales?.includes(kind) ?? wantsAny);
  const stray = choices.rationales?.find((kind) => !rationales.includes(kind));
  if (stray) refuse(`rationale "${stray}". It has: ${recipe.rationales.join(", ") || "none"}`);
  if (rationalesFirst && rationales.length === 0) refuse("rationales to put first, with these options");
  if (choices.partition && ["one-pass", "pairwise", "whole-document"].includes(name))
    refuse("partitions. Leave out `partition`");

  const wordings = recipe.wordings({ rationales, rationalesFirst });
  const [usual = ""] = willTrain && layout === "shared" ? ["brief"] : Object.keys(wordings);
  const wording =
    wordings[choices.wording ?? usual] ??
    refuse(
      `wording "${choices.wording}", and there is no such file. Give a file, or one of: ${Object.keys(wordings).join(", ")}`,
    );
  const partitionSize = choices.partition === false ? null : (choices.partition ?? recipe.partitionSize);
  return {
    name,
    ...(preset && { preset }),
    layout,
    partitionSize,
    rationales,
    rationalesFirst,
    tasksAtOnce,
    greedy,
    wording,
    negativesKept: {},
  };
}
