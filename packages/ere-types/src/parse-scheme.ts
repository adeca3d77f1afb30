import * as z from "zod";
import { EreError } from "./error.ts";
import type { Scheme } from "./scheme.ts";
import { kindSchema, validate } from "./validate.ts";

const name = z.string().trim().min(1);
const description = z.string().trim().min(1);

const schemeSchema = z.strictObject({
  name,
  tasks: z
    .array(
      z.strictObject({
        name,
        description,
        labels: z.array(z.strictObject({ name, description })).min(1),
        kinds: z.array(kindSchema).min(1).default(["event"]),
        clusters: z.boolean().optional(),
      }),
    )
    .min(1),
  rules: z.looseObject({ labels: z.array(z.string()).optional() }).default({}),
});

/** Checks a scheme's tasks and labels. Its rules are for `validateRules` of `@erekit/transitivity` to check. */
export function parseScheme(value: unknown, place = "The scheme"): Scheme {
  const scheme = validate(schemeSchema, value, place);
  const refuse = (fault: string): never => {
    throw new EreError("input", `${place}: ${fault}`);
  };
  const tasks = scheme.tasks.map(({ clusters, ...task }) => ({ ...task, ...(clusters && { clusters }) }));

  // Answers are read in any letter case, so names must differ by more than that.
  for (const [kind, items] of Object.entries({ task: tasks, label: tasks.flatMap((task) => task.labels) })) {
    const names = items.map((item) => item.name.toLowerCase());
    const repeated = items.find((item, index) => names.indexOf(item.name.toLowerCase()) < index);
    if (repeated) refuse(`the ${kind} "${repeated.name}" is there twice. Give each ${kind} its own name.`);
  }
  const clustering = tasks.filter((task) => task.clusters);
  if (clustering.length > 1 || clustering.some((task) => task.labels.length > 1)) {
    refuse(`only one task may have "clusters", and it has one label.`);
  }

  const own = tasks.flatMap((task) => (task.clusters ? [] : task.labels.map((label) => label.name)));
  const labels = scheme.rules.labels ?? own;
  const missing = own.find((label) => !labels.includes(label));
  if (missing) refuse(`rules.labels lacks "${missing}". Add it, or leave rules.labels out.`);
  return { name: scheme.name, tasks, rules: { ...scheme.rules, labels } };
}
