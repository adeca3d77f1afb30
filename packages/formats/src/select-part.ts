import { EreError } from "@erekit/ere-types";
import type { Corpus, Part } from "./corpus.ts";

export interface Selection {
  /** `train`, `dev`, `test`, or another of the corpus's splits. */
  readonly split?: string | undefined;
  /** A fold's number, from 1; or a policy and a number, as in `shuffled:2`. */
  readonly fold?: string | number | undefined;
}

const SYNONYMS = new Map([
  ["valid", "dev"],
  ["validation", "dev"],
]);

/** The documents of a corpus that a split, or a split of one fold, stands for. */
export function selectPart(corpus: Corpus, selection: Selection): Part {
  const { name } = corpus.scheme;
  const asked = selection.split?.toLowerCase();
  const splits =
    selection.fold === undefined ? (corpus.splits ?? {}) : foldSplits(corpus, String(selection.fold));
  const names = Object.keys(splits);
  if (asked === undefined)
    throw new EreError("usage", `Add \`split\` to say which part you want: ${names.join(", ")}.`);
  const part = new Map(Object.entries(splits)).get(SYNONYMS.get(asked) ?? asked);
  if (part) return part;

  const choices = [
    ...(names.length > 0 ? [`Choose from: ${names.join(", ")}.`] : []),
    ...(corpus.folds && selection.fold === undefined
      ? [`It is cross-validated, so add \`fold\`: ${foldChoices(corpus)}.`]
      : []),
  ];
  throw new EreError(
    "usage",
    `${name} has no split "${selection.split}". ${choices.join(" ") || "Leave out `split`."}`,
  );
}

function foldSplits(corpus: Corpus, fold: string): Record<string, Part> {
  const { name } = corpus.scheme;
  if (!corpus.folds) throw new EreError("usage", `${name} has no folds. Leave out \`fold\`.`);
  const [, policyName, number] = /^(?:(.+):)?(\d+)$/.exec(fold.toLowerCase()) ?? [];
  const policy = corpus.folds.find((one) => policyName === undefined || one.name === policyName);
  const test = policy?.folds[Number(number) - 1];
  if (!policy || !test)
    throw new EreError("usage", `${name} has no fold "${fold}". Choose from: ${foldChoices(corpus)}.`);
  return {
    train: { ids: policy.folds.filter((ids) => ids !== test).flat() },
    ...(policy.dev && { dev: { ids: policy.dev } }),
    test: { ids: test },
  };
}

function foldChoices({ folds = [] }: Corpus): string {
  return folds.map(({ name, folds: { length } }) => `${name}:1 to ${name}:${length}`).join(", ");
}
