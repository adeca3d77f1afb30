import type { EndpointRule, RuleSet, Task } from "@erekit/ere-types";

/** A scheme's names for three relations between periods. It may lack any of them. */
export interface TimeLabels {
  readonly before: string | undefined;
  readonly contains: string | undefined;
  readonly simultaneous: string | undefined;
}

export const isAboutTime = (task: Task): boolean => task.name === "temporal" || task.kinds.includes("time");

/** Whether a label's rules compare the two endpoints in one of the given ways. */
export function says(
  rules: RuleSet,
  label: string,
  [source, comparisons, target]: readonly [EndpointRule[0], readonly EndpointRule[1][], EndpointRule[2]],
): boolean {
  const rows = rules.endpoints && Object.hasOwn(rules.endpoints, label) ? rules.endpoints[label] : undefined;
  return rows?.some((row) => row[0] === source && row[2] === target && comparisons.includes(row[1])) ?? false;
}

const saysSimultaneous = (rules: RuleSet, label: string): boolean =>
  says(rules, label, ["start", ["="], "start"]) && says(rules, label, ["end", ["="], "end"]);

export const saysContains = (rules: RuleSet, label: string): boolean =>
  says(rules, label, ["start", ["<", "<="], "start"]) && says(rules, label, ["end", [">", ">="], "end"]);

/** Finds the labels by what they mean, so that any scheme's will do. */
export function timeLabels(task: Task, rules: RuleSet): TimeLabels {
  const names = task.labels.map(({ name }) => name);
  return {
    before: names.find((name) => says(rules, name, ["end", ["<"], "start"])),
    contains: names.find((name) => saysContains(rules, name)),
    // TimeML lists IDENTITY first, which says more.
    simultaneous: names.findLast((name) => saysSimultaneous(rules, name)),
  };
}
