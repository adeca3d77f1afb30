import { idSchema, optional, type Problem, type Status, validate } from "@erekit/ere-types";
import * as z from "zod";
import type { Details, Saved, SavedLink, SavedRegion } from "../markup/markup.ts";
import { KEY_CHOICE } from "./write-task.ts";

const labels = optional(z.array(z.string()));
const regionSchema = z.object({
  id: optional(idSchema),
  value: z.object({ start: z.int().min(0), end: z.int().min(0), text: optional(z.string()), labels }),
});
const relationSchema = z.object({
  from_id: idSchema,
  to_id: idSchema,
  direction: optional(z.enum(["right", "left", "bi"])),
  labels,
});

const typedSchema = z.object({
  id: idSchema,
  from_name: z.enum(["phrase", "when"]),
  type: z.literal("textarea"),
  value: z.object({ start: z.int(), text: z.array(z.string()) }),
});
const keySchema = z.object({
  id: idSchema,
  from_name: z.literal("key"),
  value: z.object({ start: z.int(), choices: z.array(z.literal(KEY_CHOICE)) }),
});
const detailSchema = z.union([
  typedSchema.transform(({ id, from_name, value }) => ({ id, [from_name]: value.text.at(-1) })),
  keySchema.transform(({ id, value }) => ({ id, key: value.choices.length > 0 || undefined })),
]);

const STATUS = /^(negated|hypothetical)(?: event)?$/i;

/** Parses the `result` of one annotation. */
export function parseResults(results: readonly { readonly type: string }[], where: string): Saved {
  const regions = new Map<string, SavedRegion>();
  const details = new Map<string, Details>();
  const links: SavedLink[] = [];
  const problems: Problem[] = [];
  for (const [at, result] of results.entries()) {
    const place = `${where}, result ${at + 1}`;
    if (result.type === "relation") {
      const { from_id, to_id, direction, labels } = validate(relationSchema, result, place);
      const [source, target] = direction === "left" ? [to_id, from_id] : [from_id, to_id];
      for (const label of labels?.length ? labels : [""])
        links.push({ source, label, target, isMutual: direction === "bi" });
    } else if (result.type === "labels") {
      const { id = `result${at + 1}`, value } = validate(regionSchema, result, place);
      const { start, end, text: quote, labels = [] } = value;
      // A region has one result for each set of labels in the config.
      const earlier = regions.get(id);
      const marked = labels.map((label) => STATUS.exec(label)?.[1]?.toLowerCase() as Status | undefined);
      const status = marked.find(Boolean) ?? earlier?.status;
      const type = status ? "Event" : (earlier?.type ?? labels[0] ?? "");
      regions.set(id, { id, type, spans: start < end ? [{ start, end }] : [], status, quote, place });
    } else {
      const { data } = detailSchema.safeParse(result);
      const message = `${place}: skipped a result of the type "${result.type}".`;
      if (data) details.set(data.id, { ...details.get(data.id), ...data });
      else problems.push({ code: "unread-annotation", message });
    }
  }
  return {
    regions: [...regions.values()].map((region) => ({ ...region, ...details.get(region.id) })),
    links,
    problems,
  };
}
