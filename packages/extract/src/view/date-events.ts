import type { Edge, Mention, RuleSet } from "@erekit/ere-types";
import { readPeriod } from "../dates/period.ts";
import { says, saysContains } from "../time-labels.ts";

/** By event, the narrowest time within which it starts, also through the events that contain it. */
export function dateEvents(
  edges: readonly Edge[],
  times: readonly Mention[],
  rules: RuleSet,
): Map<string, Mention> {
  const holdsStart = (label: string): boolean =>
    saysContains(rules, label) ||
    startsWith(rules, label) ||
    (says(rules, label, ["start", ["<"], "start"]) && says(rules, label, ["end", [">"], "start"]));
  const readings = edges
    .filter(({ label }) => holdsStart(label))
    .flatMap((edge) =>
      startsWith(rules, edge.label) ? [edge, { ...edge, source: edge.target, target: edge.source }] : [edge],
    );
  const inside = Map.groupBy(readings, ({ source }) => source);

  const dates = times.filter(({ value }) => !value?.startsWith("P") && !value?.endsWith("_REF"));
  const isTime = new Set(times.map(({ id }) => id));
  const dated = new Map<string, Mention>();
  const entered = new Set<string>();
  const narrowestFirst = dates
    .map((time) => ({ time, length: lengthOf(time) }))
    .sort((a, b) => a.length - b.length);
  for (const { time } of narrowestFirst) {
    const wholes = [time.id];
    for (const whole of wholes) {
      for (const { label, target } of inside.get(whole) ?? []) {
        if (isTime.has(target)) continue;
        if (!dated.has(target)) dated.set(target, time);
        const goesOn = saysContains(rules, label) || says(rules, label, ["end", ["="], "end"]);
        if (goesOn && !entered.has(target)) wholes.push(target);
        if (goesOn) entered.add(target);
      }
    }
  }
  return dated;
}

const startsWith = (rules: RuleSet, label: string): boolean => says(rules, label, ["start", ["="], "start"]);

/** A partial value is measured as if its year or day were known. One with no value comes last. */
function lengthOf({ value = "" }: Mention): number {
  const period = readPeriod(value.replace(/^(?:XXXX-WXX-\d|(?=T))/, "2000-01-01").replace(/^XXXX/, "2000"));
  return period ? period.end - period.start : Number.MAX_VALUE;
}
