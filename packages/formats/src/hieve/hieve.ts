import type { Edge, Reader } from "@erekit/ere-types";
import { closure } from "@erekit/transitivity";
import { hieveScheme } from "../schemes/hieve.js";
import { rootName } from "../text/xml.js";
import { readArticle } from "./read-article.js";

export const hieve: Reader = {
  name: "hieve",
  description: "HiEve articles; the gold is the closure of their links",
  recognizes: (head) => rootName(head) === "ArticleInfo",
  async *read(file) {
    const article = await readArticle(file);
    const links = (name: string) => article.relations?.filter(({ label }) => label === name) ?? [];
    const clusters = components(links("COREFERENCE"));
    const clusterOf = new Map(clusters.flatMap((ids) => ids.map((id) => [id, ids] as const)));
    const problems = [...(article.problems ?? [])];
    const direct = links("SUBEVENT").filter(({ source, target }) => {
      if (!clusterOf.get(source)?.includes(target)) return true;
      const message = `Skipped ${source} SUBEVENT ${target}: Coref links make them the same event.`;
      problems.push({ code: "self-relation", message });
      return false;
    });
    const relations = closure(direct, { rules: hieveScheme.rules, clusters });
    yield { ...article, relations, clusters, ...(problems.length > 0 && { problems }) };
  },
};

function components(links: readonly Edge[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const { source, target } of links) {
    const [a, b] = [groups.get(source) ?? [source], groups.get(target) ?? [target]];
    if (a === b) continue;
    const [larger, smaller] = a.length < b.length ? [b, a] : [a, b];
    for (const id of smaller) larger.push(id);
    for (const id of [source, target, ...smaller]) groups.set(id, larger);
  }
  return [...new Set(groups.values())];
}
