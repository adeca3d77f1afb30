import { EreError, type EventDocument } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { toScheme } from "@erekit/formats";
import {
  type Excerpt,
  type Method,
  withAnswerLimit,
  withChainOfThought,
  withExamples,
  writtenFreely,
} from "@erekit/prompts";
import { readDocuments } from "../../input/read-documents.ts";
import type { AskingOptions } from "../model-options.ts";
import { chooseMethod } from "./choose-method.ts";
import type { LanguagePlan } from "./language-plan.ts";

const DEFAULT_SHOTS = 5;
/** A paragraph: long enough to hold relations, and short enough for five in a prompt. */
const EXCERPT_CHARACTERS = 700;

export interface Methods {
  /** Links mentions. */
  readonly method: Method;
  /** Finds the events of a text that has no mentions, as it links them. Without it, a tagger marks them first. */
  readonly finder?: Method | undefined;
}

/** The methods, with the way of prompting that the options ask for. Only in this process is a grammar sure to hold. */
export async function buildMethods(plan: LanguagePlan, { isLocal = false } = {}): Promise<Methods> {
  const built = await build(plan, isLocal);
  if (plan.model?.tuned || choosesMethod(plan.asking)) return built;
  const { finder } = await build({ ...plan, asking: { ...plan.asking, method: "one-pass" } }, isLocal);
  return { ...built, finder };
}

/** All but two of the options name a method, or mean something only to those of the papers. */
function choosesMethod({
  chainOfThought: _,
  maxAnswerTokens: __,
  partition,
  ...rest
}: AskingOptions): boolean {
  return partition !== undefined || Object.values(rest).some(Boolean);
}

async function build(plan: LanguagePlan, isLocal: boolean): Promise<Methods> {
  const { asking, scheme, tasks, seed } = plan;
  const { examples, shots = examples ? DEFAULT_SHOTS : 0, chainOfThought, explain, maxAnswerTokens } = asking;
  const tuned = plan.model?.tuned;
  const { settings, create, createFinder } = await chooseMethod(asking, { tuned, scheme, explain });
  const hidesShortlist = isLocal && tuned !== undefined && !settings.greedy && !settings.rationalesFirst;
  let method = create(scheme, plan.knownTasks, { ...settings, hidesShortlist });

  if (explain && (!method.explains || chainOfThought)) {
    throw new EreError(
      "usage",
      `${chainOfThought ? "A chain of thought" : "This model and method"} can give no rationales. Leave out \`explain\`.`,
    );
  }
  if (shots > 0 && !examples)
    throw new EreError("usage", "`shots` needs labelled documents. Name them with `examples`.");
  if (asking.shortlist && ["one-pass", "whole-document"].includes(settings.name))
    throw new EreError(
      "usage",
      "A question about the whole document has no candidates. Leave out `shortlist`.",
    );

  if (examples && shots > 0)
    method = withExamples(method, { excerpts: await readExcerpts(examples, plan), tasks, shots, seed });
  const finder = createFinder?.(scheme, plan.knownTasks, settings);

  function written(plain: Method): Method {
    if (chainOfThought) return withChainOfThought(plain);
    // Such an answer has its rationales already.
    if (settings.rationalesFirst) return { ...writtenFreely(plain, { oneLine: false }), explains: false };
    // An untuned model's first line may be no more than a preamble.
    return settings.greedy ? writtenFreely(plain, { oneLine: tuned !== undefined }) : plain;
  }
  const limited = (plain: Method): Method =>
    maxAnswerTokens === undefined ? plain : withAnswerLimit(plain, maxAnswerTokens);
  return { method: limited(written(method)), finder: finder && limited(written(finder)) };
}

async function readExcerpts(paths: readonly string[], { scheme }: LanguagePlan): Promise<Excerpt[]> {
  const excerpts: Excerpt[] = [];
  for await (const read of readDocuments(paths)) {
    const gold: EventDocument = toScheme(read, scheme);
    for (const passage of windows(gold, ({ text }) => text.length <= EXCERPT_CHARACTERS))
      excerpts.push({ gold, passage });
  }
  return excerpts;
}
