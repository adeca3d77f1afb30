import { clusterLabel, type Edge, type Status } from "@erekit/ere-types";
import { extentOf, keyOf, type Original, type Region } from "../markup/markup.ts";
import { toRecord } from "../markup/original-record.ts";
import { codePoints } from "../text/code-points.ts";

/** A status is a label of its own, so that one keystroke corrects it. */
export const REGION_LABELS: Readonly<Record<Region["kind"] | Status, string>> = {
  event: "Event",
  time: "Time",
  negated: "Negated event",
  hypothetical: "Hypothetical event",
};

export const KEY_CHOICE = "Key event";

/** One task, with the document's labels as its prediction. */
export function writeTask(original: Original): object {
  const { document, shown } = original;
  const { id, text } = document;
  const data = { document: id, erekit: toRecord(original), text };
  if (!document.mentions) return { data };

  const { toUnits } = codePoints(text);
  const regions = shown.regions.flatMap((region) => {
    const span = extentOf(region.spans);
    const { start, end } = toUnits(span);
    const quoted = { ...span, text: text.slice(start, end) };
    // Results that share an id describe one region.
    const result = (from_name: string, type: string, value: object) => ({
      id: region.id,
      from_name,
      to_name: "text",
      type,
      value: { ...quoted, ...value },
    });
    return [
      result("mention", "labels", { labels: [REGION_LABELS[region.status ?? region.kind]] }),
      ...(["phrase", "when"] as const).flatMap((name) =>
        region[name] ? result(name, "textarea", { text: [region[name]] }) : [],
      ),
      ...(region.key ? [result("key", "choices", { choices: [KEY_CHOICE] })] : []),
    ];
  });
  const result = [...regions, ...writeRelations(original)];
  return { data, predictions: [{ model_version: "erekit", score: meanConfidence(original), result }] };
}

/** The editor drops a second relation from one region to another, so a pair's labels share one. */
function writeRelations({ shown, scheme }: Original): object[] {
  const same = clusterLabel(scheme) ?? "";
  const chains = shown.groups.flatMap((ids) =>
    ids.slice(1).map((target, at): Edge => ({ source: ids[at] as string, label: same, target })),
  );
  const pairs = Map.groupBy([...shown.links, ...chains], ({ source, target }) => keyOf(source, target));
  const isMutual = (label: string): boolean =>
    label === same || Boolean(scheme.rules.symmetric?.includes(label));
  return Array.from(pairs.values(), (links) => {
    const { source, target } = links[0] as Edge;
    const labels = links.map(({ label }) => label);
    const direction = labels.every(isMutual) ? "bi" : "right";
    return { type: "relation", from_id: source, to_id: target, labels, direction };
  });
}

/** Label Studio can put the tasks with the lowest score first. */
function meanConfidence({ document: { relations = [] } }: Original): number | undefined {
  const known = relations.flatMap(({ confidence }) => confidence ?? []);
  if (known.length === 0) return undefined;
  return Math.round((1000 * known.reduce((sum, value) => sum + value, 0)) / known.length) / 1000;
}
