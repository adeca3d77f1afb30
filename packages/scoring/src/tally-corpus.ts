import {
  annotatedTasks,
  type Documents,
  EreError,
  type EventDocument,
  faultsOf,
  type Scheme,
} from "@erekit/ere-types";
import { toScheme } from "@erekit/formats";
import { findPredictions, someIds, withoutDuplicates } from "./find-predictions.ts";
import { type DocumentTally, type TallyOptions, tallyDocument } from "./tally-document.ts";

/** A prediction, and what is counted of it. */
export interface Entrant {
  /** For messages: "the prediction". */
  readonly name: string;
  readonly documents: Documents;
  readonly options: TallyOptions;
}

/** Reads gold once, and gives each entrant's tallies in gold's order. */
export async function tallyCorpus(
  entrants: readonly Entrant[],
  gold: Documents,
  { scheme, allowExtra }: { readonly scheme: Scheme; readonly allowExtra: boolean },
): Promise<DocumentTally[][]> {
  const runs = entrants.map(({ name, documents, options }) => ({
    name,
    options,
    finder: findPredictions(documents, name),
    tallies: [] as DocumentTally[],
    missing: [] as string[],
  }));
  try {
    for await (const given of withoutDuplicates(gold, "gold")) {
      const document = checkGold(given, scheme);
      for (const { finder, tallies, missing, options } of runs) {
        options.note("gold-problems", faultsOf(document).length);
        const predicted = await finder.take(document.id);
        if (predicted) tallies.push(tallyDocument(predicted, document, options));
        else missing.push(document.id);
      }
    }
    for (const { name, finder, missing, options } of runs) {
      const extra = await finder.rest();
      if (missing.length > 0) {
        const instead = extra.length > 0 ? ` It has ${someIds(extra)} instead.` : "";
        throw new EreError(
          "input",
          `Documents of gold are missing from ${name}: ${someIds(missing)}.${instead} ` +
            "Extract them too, or score against the part of gold that was extracted (`split`, `fold`).",
        );
      }
      if (extra.length > 0 && !allowExtra) {
        throw new EreError(
          "input",
          `Documents of ${name} are missing from gold: ${someIds(extra)}. Give their gold too, or remove them.`,
        );
      }
      options.note("extra-predictions", extra.length);
    }
  } finally {
    await Promise.all(runs.map(({ finder }) => finder.close()));
  }
  return runs.map(({ tallies }) => tallies);
}

function checkGold(gold: EventDocument, scheme: Scheme): EventDocument {
  if (gold.scheme !== undefined && gold.scheme !== scheme.name) {
    throw new EreError(
      "input",
      `Gold document "${gold.id}" is in the scheme "${gold.scheme}", but "${scheme.name}" is being scored. ` +
        "Score one corpus at a time, in its own scheme.",
    );
  }
  const checked = toScheme(gold, scheme);
  if (annotatedTasks(checked, scheme).length > 0) return checked;
  throw new EreError(
    "input",
    `Gold document "${gold.id}" is unlabelled: it has no relations or clusters to score against. ` +
      "Use labelled gold; a hidden test set can only be scored by its owners.",
  );
}
