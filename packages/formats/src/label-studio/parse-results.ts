import { idSchema, optional, type Problem, type Status, validate } from "@erekit/ere-types";
import * as z from "zod";
import type { Saved, SavedLink, SavedRegion } from "../markup/markup.ts";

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

const STATUS = /^(negated|hypothetical)(?: event)?$/i;

/** Parses the `result` of one annotation. */
export function parseResults(results: readonly { readonly type: string }[], where: string): Saved {
  const regions = new Map<string, SavedRegion>();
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
      problems.push({
        code: "unread-annotation",
        message: `${place}: skipped a result of the type "${result.type}".`,
      });
    }
  }
  return { regions: [...regions.values()], links, problems };
}
