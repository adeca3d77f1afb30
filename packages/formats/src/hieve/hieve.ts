import { eventNamer, joinClusters, type Reader } from "@erekit/ere-types";
import { closure } from "@erekit/transitivity";
import { hieveScheme } from "../schemes/hieve.ts";
import { rootName } from "../text/xml.ts";
import { readArticle } from "./read-article.ts";

export const hieve: Reader = {
  name: "hieve",
  description: "HiEve articles; the gold is the closure of their links",
  recognizes: (head) => rootName(head) === "ArticleInfo",
  async *read(file) {
    const article = await readArticle(file);
    const links = (name: string) => article.relations?.filter(({ label }) => label === name) ?? [];
    const clusters = joinClusters(links("COREFERENCE"));
    const eventOf = eventNamer(clusters);
    const problems = [...(article.problems ?? [])];
    const direct = links("SUBEVENT").filter(({ source, target }) => {
      if (eventOf(source) !== eventOf(target)) return true;
      const message = `Skipped ${source} SUBEVENT ${target}: Coref links make them the same event.`;
      problems.push({ code: "self-relation", message });
      return false;
    });
    const relations = closure(direct, { rules: hieveScheme.rules, clusters });
    yield { ...article, relations, clusters, ...(problems.length > 0 && { problems }) };
  },
};
