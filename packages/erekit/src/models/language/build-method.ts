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
import { chooseMethod } from "./choose-method.ts";
import type { LanguagePlan } from "./language-plan.ts";

const DEFAULT_SHOTS = 5;
/** A paragraph: long enough to hold relations, and short enough for five in a prompt. */
const EXCERPT_CHARACTERS = 700;

/** The method, with the way of prompting that the options ask for. Only in this process is a grammar sure to hold. */
export async function buildMethod(plan: LanguagePlan, { isLocal = false } = {}): Promise<Method> {
  const { asking, scheme, tasks, seed } = plan;
  const { examples, shots = examples ? DEFAULT_SHOTS : 0, chainOfThought, explain, maxAnswerTokens } = asking;
  const tuned = plan.model?.tuned;
  const { settings, create } = await chooseMethod(asking, { tuned, scheme, explain });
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
  if (asking.shortlist && settings.name === "whole-document")
    throw new EreError(
      "usage",
      "A question about the whole document has no candidates. Leave out `shortlist`.",
    );

  if (examples && shots > 0)
    method = withExamples(method, { excerpts: await readExcerpts(examples, plan), tasks, shots, seed });
  if (chainOfThought) method = withChainOfThought(method);
  // Such an answer has its rationales already.
  else if (settings.rationalesFirst)
    method = { ...writtenFreely(method, { oneLine: false }), explains: false };
  // An untuned model's first line may be no more than a preamble.
  else if (settings.greedy) method = writtenFreely(method, { oneLine: tuned !== undefined });
  return maxAnswerTokens === undefined ? method : withAnswerLimit(method, maxAnswerTokens);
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
