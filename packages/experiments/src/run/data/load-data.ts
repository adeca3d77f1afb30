import { basename } from "node:path";
import { EreError, type Scheme } from "@erekit/ere-types";
import { findCorpus, mavenEreScheme } from "@erekit/formats";
import { type ScoreOptions, score } from "@erekit/scoring";
import { loadScheme, nameFold, readDocuments } from "erekit";
import type { Data, Source } from "../file/data-schema.ts";
import { explainMissing } from "../file/paths.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { findMissing, loadSplit, readFold, readStandIn, type Split } from "./load-split.ts";
import type { Part } from "./part.ts";
import { shrinkSplit } from "./smoke-documents.ts";

export interface Fold {
  /** With its policy, as `topic:2`. Data with no folds has one with no name. */
  readonly name: string | undefined;
  readonly split: Split;
}

/** One of an experiment's data, read, and known to be fit for scoring. */
export interface LoadedData {
  readonly data: Data;
  readonly name: string;
  readonly folds: readonly Fold[];
  /** By name or file. */
  readonly scheme: string;
  /** Its `split` names the part and the folds that are tested on. */
  readonly scoring: ScoreOptions & { readonly split: string; readonly scheme: Scheme };
  /** Set if the data is missing, and this stands in for it. */
  readonly standIn: string | undefined;
}

export interface LoadOptions {
  readonly workspace: Workspace;
  /** Whether nothing will be taken for a result. */
  readonly mayStandIn?: boolean;
}

export async function loadData(
  data: Data,
  foldNames: readonly (string | undefined)[],
  { workspace, mayStandIn }: LoadOptions,
): Promise<LoadedData> {
  const missing = findMissing(data);
  const standIn = missing && mayStandIn ? data.standIn : undefined;
  if (missing && !standIn) throw new EreError("input", explainMissing(missing));
  if (standIn) workspace.reporter.note(`There is no ${missing}, so ${standIn} stands in for the data.`);

  const whole: Fold[] = [];
  for (const name of foldNames) {
    const read = standIn ? readStandIn(data, standIn) : readFold(data, name, workspace);
    whole.push({ name, split: await loadSplit(read, data.removeOverlap ?? false, workspace) });
  }
  const schemeName = data.scheme ?? (await schemeOf((whole[0] as Fold).split.test));
  const scheme = await loadScheme(schemeName);

  const folds: Fold[] = [];
  for (const { name, split } of whole)
    folds.push({
      name: name && nameFold(name, scheme.name),
      split: workspace.isSmoke ? await shrinkSplit(split, scheme, workspace) : split,
    });
  const tested = data.test.map((source) => describeTest(source, data, folds, scheme));
  const scoring = { ...data.score, scheme, split: tested.join(" and ") };

  // Scoring gold against itself finds a wrong protocol, task or breakdown before any training.
  const scored = standIn ? folds.slice(0, 1) : folds;
  requireApart(scored);
  const gold = () => readDocuments(scored.map(({ split }) => split.test.path));
  await score(gold(), gold(), { ...scoring, allowIncomplete: true });
  return { data, name: data.name ?? scheme.name, folds, scheme: schemeName, scoring, standIn };
}

/** As in "test of folds topic:1, topic:2, first 10". */
function describeTest(
  { path, split, fold, limit }: Source,
  data: Data,
  folds: readonly Fold[],
  scheme: Scheme,
): string {
  const own = fold ? [nameFold(fold, scheme.name)] : [];
  const named = path === undefined && data.folds ? folds.map(({ name }) => name) : own;
  const ofFolds = named.length > 0 ? ` of fold${named.length > 1 ? "s" : ""} ${named.join(", ")}` : "";
  return `${split ?? basename(path ?? data.path ?? "")}${ofFolds}${limit ? `, first ${limit}` : ""}`;
}

/** Pooling would count such a document twice. */
function requireApart(folds: readonly Fold[]): void {
  const foldOf = new Map<string, Fold>();
  for (const fold of folds) {
    for (const id of fold.split.test.texts.values()) {
      const earlier = foldOf.get(id) ?? fold;
      foldOf.set(id, fold);
      if (earlier === fold) continue;
      throw new EreError(
        "input",
        `The folds ${earlier.name} and ${fold.name} both test on "${id}". List each fold once, and give each policy its own data.`,
      );
    }
  }
}

async function schemeOf({ path }: Part): Promise<string> {
  for await (const { id, scheme = mavenEreScheme.name } of readDocuments([path])) {
    if (findCorpus(scheme)) return scheme;
    throw new EreError(
      "input",
      `The test document "${id}" is in the scheme "${scheme}". Name its file as data.scheme.`,
    );
  }
  return mavenEreScheme.name;
}
