import { clusterLabel, labelsOf, type Scheme } from "@erekit/ere-types";

const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");

/** By label, a name of only the characters that brat can store, which is no other label's or type's. */
export function plainLabels(scheme: Scheme): ReadonlyMap<string, string> {
  const labels = labelsOf(scheme);
  const types = ["Event", "Time", "Status"];
  const taken = new Set([...labels, ...types]);
  return new Map(
    labels.map((label) => {
      if (/^\w[\w-]*$/.test(label) && !types.includes(label)) return [label, label];
      let name = label.replace(/^-|[^\w-]/g, "_");
      while (taken.has(name)) name += "_";
      taken.add(name);
      return [label, name];
    }),
  );
}

/** Finds the scheme's label for one that a tool saved, as `Ends_on` for ENDS-ON. Any other stays as it is. */
export function createLabelFinder(scheme: Scheme): (saved: string) => string {
  const labels = labelsOf(scheme);
  const exact = new Map(
    [...plainLabels(scheme)].flatMap(([label, plain]) => [
      [plain, label],
      [label, label],
    ]),
  );
  const same = clusterLabel(scheme);
  const loose = new Map([
    ...(same ? ["equiv", "coref", "coreference"].map((name) => [name, same] as const) : []),
    ...labels.map((label) => [loosely(label), label] as const),
  ]);
  return (saved) => exact.get(saved) ?? loose.get(loosely(saved)) ?? saved;
}
