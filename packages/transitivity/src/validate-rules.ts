import { quote } from "./quote.ts";
import type { RuleSet } from "./rule-set.ts";

const ROW_LENGTHS = { compositions: 3, inverses: 2, exclusions: 2, reverseExclusions: 2, acyclic: undefined };
const FIELDS = ["labels", "symmetric", "endpoints", ...Object.keys(ROW_LENGTHS)];
const ENDPOINTS: unknown[] = ["start", "end"];
const COMPARISONS: unknown[] = ["<", "<=", "=", ">=", ">"];

function refuse(reason: string): never {
  throw new TypeError(`Invalid rule set: ${reason}`);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function list(value: unknown, path: string, length?: number): unknown[] {
  if (Array.isArray(value) && value.length === (length ?? value.length)) return value;
  return refuse(`${path} is ${quote(value)}. Give an array${length ? ` of ${length} items` : ""}.`);
}

/** Throws a TypeError that names the first fault. For rule sets read from JSON or YAML. */
export function validateRules(rules: unknown): asserts rules is RuleSet {
  if (!isRecord(rules)) refuse(`it is ${quote(rules)}. Give an object with "labels".`);
  const stray = Object.keys(rules).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) refuse(`there is no field ${quote(stray)}. Choose from: ${FIELDS.join(", ")}.`);

  const labels = list(rules.labels, "labels");
  labels.forEach((label, index) => {
    if (typeof label !== "string" || !label) refuse(`labels has ${quote(label)}. Give non-empty strings.`);
    if (labels.indexOf(label) < index) refuse(`labels has ${quote(label)} twice. Remove one.`);
  });
  const checkLabels = (value: unknown, path: string, length?: number): void => {
    for (const label of list(value, path, length)) {
      if (labels.includes(label)) continue;
      refuse(
        `${path} has the unknown label ${quote(label)}. Add it to labels, or use: ${labels.join(", ")}.`,
      );
    }
  };
  checkLabels(rules.symmetric ?? [], "symmetric");
  for (const [field, length] of Object.entries(ROW_LENGTHS)) {
    for (const [index, row] of list(rules[field] ?? [], field).entries()) {
      checkLabels(row, `${field}[${index}]`, length);
    }
  }

  const endpoints = rules.endpoints ?? {};
  if (!isRecord(endpoints)) refuse(`endpoints is ${quote(endpoints)}. Give an object keyed by label.`);
  checkLabels(Object.keys(endpoints), "endpoints");
  for (const [label, rows] of Object.entries(endpoints)) {
    for (const [index, row] of list(rows, `endpoints.${label}`).entries()) {
      const path = `endpoints.${label}[${index}]`;
      const [source, comparison, target] = list(row, path, 3);
      if (ENDPOINTS.includes(source) && COMPARISONS.includes(comparison) && ENDPOINTS.includes(target))
        continue;
      refuse(`${path} is ${quote(row)}. Give "start" or "end" on each side of ${COMPARISONS.join(", ")}.`);
    }
  }
  checkInverses(rules as unknown as RuleSet);
  checkSelfDefeat(rules as unknown as RuleSet);
}

/** Each of these would make every edge with the label a conflict by itself. */
function checkSelfDefeat({ symmetric, exclusions, reverseExclusions, acyclic }: RuleSet): void {
  const doubled = (rows: RuleSet["exclusions"]): string[] =>
    (rows ?? []).filter(([first, second]) => first === second).map(([label]) => label);
  for (const label of doubled(exclusions)) {
    refuse(
      `${quote(label)} excludes itself. To forbid it in both directions at once, use reverseExclusions.`,
    );
  }
  for (const label of [...doubled(reverseExclusions), ...(acyclic ?? []).flat()]) {
    if (!symmetric?.includes(label)) continue;
    refuse(
      `${quote(label)} is symmetric, so it cannot be acyclic or exclude its reverse. Keep one of the two.`,
    );
  }
}

function checkInverses({ inverses, symmetric }: RuleSet): void {
  const inverseOf = new Map((symmetric ?? []).map((label) => [label, label]));
  for (const [label, inverse] of (inverses ?? []).flatMap((pair) => [pair, [pair[1], pair[0]] as const])) {
    const known = inverseOf.get(label) ?? inverse;
    if (known !== inverse) {
      const already = known === label ? "is symmetric" : `has the inverse ${quote(known)}`;
      refuse(`${quote(label)} ${already}, so ${quote(inverse)} cannot be its inverse. Keep one of the two.`);
    }
    inverseOf.set(label, inverse);
  }
}
