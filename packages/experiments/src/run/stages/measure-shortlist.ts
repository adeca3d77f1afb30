import { annotatedTasks, type Linker, type Passage, type Scheme, tasksByLabel } from "@erekit/ere-types";
import { linkDocument, withShortlist } from "@erekit/extract";
import { type ExtractOptions, loadShortlist, planModel, readDocuments } from "erekit";
import type { Part } from "../data/part.ts";

/** By task, the gold relations, and those that the language model was asked about. */
export type Shortlisted = Record<string, { listed: number; gold: number }>;

/** How many gold relations have their target on their source's shortlist. Empty if the model has no shortlist. */
export async function measureShortlist(
  test: Part,
  scheme: Scheme,
  options: ExtractOptions<string>,
): Promise<Shortlisted> {
  let shortlist: Passage["shortlist"];
  const listener: Linker = {
    fits: () => true,
    async link(passage) {
      shortlist = passage.shortlist;
      return { pairs: [], problems: [] };
    },
  };
  const { language: plan } = await planModel(options.model, options);
  const loaded = plan && (await loadShortlist(plan));
  if (!plan || !loaded) return {};
  const linker = withShortlist(listener, loaded);

  const counts: Shortlisted = {};
  try {
    for await (const document of readDocuments([test.path])) {
      await linkDocument(document, linker, plan.tasks);
      const taskOf = tasksByLabel(annotatedTasks(document, scheme));
      for (const { source, label, target } of document.relations ?? []) {
        const task = plan.tasks.find(({ name }) => name === taskOf.get(label)?.name);
        if (!task) continue;
        const isListed =
          shortlist?.(task, source).has(target) ||
          (scheme.rules.symmetric?.includes(label) && shortlist?.(task, target).has(source));
        const { listed = 0, gold = 0 } = counts[task.name] ?? {};
        counts[task.name] = { listed: listed + (isListed ? 1 : 0), gold: gold + 1 };
      }
    }
    return counts;
  } finally {
    await loaded.classifier.close();
  }
}
