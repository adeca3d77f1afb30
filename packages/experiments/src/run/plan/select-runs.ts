import { EreError } from "@erekit/ere-types";
import type { Data } from "../file/data-schema.ts";
import type { Experiment } from "../file/experiment.ts";
import { suggest } from "../file/fields.ts";

/** A share of an experiment, as one job of a cluster's array would take. Each defaults to all that the file has. */
export interface Selection {
  readonly data?: readonly string[] | undefined;
  readonly arms?: readonly string[] | undefined;
  /** As the file writes them, or by number alone. */
  readonly folds?: readonly (string | number)[] | undefined;
  readonly seeds?: readonly (string | number)[] | undefined;
}

export interface Selected {
  readonly data: readonly { readonly data: Data; readonly folds: readonly (string | undefined)[] }[];
  readonly arms: readonly string[];
  readonly seeds: readonly number[];
}

export function selectRuns({ data, arms, seeds }: Experiment, selection: Selection): Selected {
  const chosenData = choose("data", data, selection.data, ({ name }) => (name ? [name] : []));
  const namesOfFold = (fold: string): string[] => [...new Set([fold, fold.replace(/^.*:/, "")])];
  const allFolds = chosenData.flatMap(({ folds = [] }) => folds);
  const chosenFolds = choose("fold", allFolds, selection.folds, namesOfFold);
  return {
    data: chosenData
      .map((one) => ({
        data: one,
        folds:
          one.folds?.filter((fold) => chosenFolds.includes(fold)) ?? (selection.folds ? [] : [undefined]),
      }))
      .filter(({ folds }) => folds.length > 0),
    arms: choose("arm", [...arms.keys()], selection.arms, (arm) => [arm]),
    seeds: choose("seed", seeds, selection.seeds, (seed) => [String(seed)]),
  };
}

function choose<T>(
  kind: string,
  all: readonly T[],
  given: readonly (string | number)[] | undefined,
  namesOf: (item: T) => string[],
): T[] {
  const wanted = given?.map(String);
  const known = [...new Set(all.flatMap(namesOf))];
  const stranger = wanted?.find((name) => !known.includes(name));
  if (stranger !== undefined) {
    const choices = kind === "arm" ? suggest(stranger, known) : `Choose from: ${known.join(", ")}.`;
    const fix = known.length > 0 ? choices : "It names none.";
    throw new EreError("usage", `The file has no ${kind} "${stranger}". ${fix}`);
  }
  return all.filter((item) => wanted === undefined || namesOf(item).some((name) => wanted.includes(name)));
}
