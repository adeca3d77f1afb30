import type { Edge, Status } from "@erekit/ere-types";
import { extentOf, keyOf, type Original, type Region } from "../markup/markup.js";
import { toRecord } from "../markup/original-record.js";
import { codePoints } from "../text/code-points.js";

/** A status is a label of its own, so that one keystroke corrects it. */
export const REGION_LABELS: Readonly<Record<Region["kind"] | Status, string>> = {
  event: "Event",
  time: "Time",
  negated: "Negated event",
  hypothetical: "Hypothetical event",
};

/** One task, with the document's labels as its prediction. */
export function writeTask(original: Original): object {
  const { document, shown } = original;
  const { id, text } = document;
  const data = { document: id, erekit: toRecord(original), text };
  if (!document.mentions) return { data };

  const { toUnits } = codePoints(text);
  const regions = shown.regions.map((region) => {
    const span = extentOf(region.spans);
    const { start, end } = toUnits(span);
    const value = {
      ...span,
      text: text.slice(start, end),
      labels: [REGION_LABELS[region.status ?? region.kind]],
    };
    return { id: region.id, from_name: "mention", to_name: "text", type: "labels", value };
  });
  const result = [...regions, ...writeRelations(original)];
  return { data, predictions: [{ model_version: "erekit", score: meanConfidence(original), result }] };
}

/** The editor drops a second relation from one region to another, so a pair's labels share one. */
function writeRelations({ shown, scheme }: Original): object[] {
  const same = scheme.tasks.find(({ clusters }) => clusters)?.labels[0]?.name ?? "";
  const chains = shown.groups.flatMap((ids) =>
    ids.slice(1).map((target, at): Edge => ({ source: ids[at] as string, label: same, target })),
  );
  const pairs = new Map<string, { from_id: string; to_id: string; labels: string[] }>();
  for (const { source, label, target } of [...shown.links, ...chains]) {
    if (!pairs.get(keyOf(source, target))?.labels.push(label))
      pairs.set(keyOf(source, target), { from_id: source, to_id: target, labels: [label] });
  }
  const isMutual = (label: string): boolean =>
    label === same || Boolean(scheme.rules.symmetric?.includes(label));
  return [...pairs.values()].map((pair) => ({
    type: "relation",
    ...pair,
    direction: pair.labels.every(isMutual) ? "bi" : "right",
  }));
}

/** Label Studio can put the tasks with the lowest score first. */
function meanConfidence({ document: { relations = [] } }: Original): number | undefined {
  const known = relations.flatMap(({ confidence }) => confidence ?? []);
  if (known.length === 0) return undefined;
  return Math.round((1000 * known.reduce((sum, value) => sum + value, 0)) / known.length) / 1000;
}
