// node bench/questions/meantime.ts [--model MODEL] [--sentences N]
// MEANTIME's entity timelines against one timeline over each of its corpora, from plain text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { scoreCoreference } from "@erekit/coref-metrics";
import { type EventDocument, eventNamer } from "@erekit/ere-types";
import { openEncoder, timeline } from "erekit";
import { dataPath } from "../harness/paths.ts";
import { extracted, fromTokens, lemmaOf, overlaps, percent } from "./support.ts";

const { values } = parseArgs({
  options: { model: { type: "string", default: "builtin" }, sentences: { type: "string" } },
});
/** `--sentences 6` reads only each article's headline, date and opening. */
const sentenceLimit = Number(values.sentences ?? Infinity);
const filesIn = (folder: string): string[] =>
  readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));

/** An article, with a mention for each of the names, such as `3307-5-sales`, that is found in it. */
function readArticle(xml: string, names: readonly string[]): EventDocument {
  const [, id = ""] = /doc_id="(\d+)"/.exec(xml) ?? [];
  const sentences: string[][] = [];
  for (const [, sentence, word = ""] of xml.matchAll(/<token [^>]*sentence="(\d+)"[^>]*>([^<]*)/g))
    if (Number(sentence) < sentenceLimit)
      sentences[Number(sentence)] = [...(sentences[Number(sentence)] ?? []), word.replaceAll("&amp;", "&")];
  const marked = names.flatMap((name) => {
    const [document, sentence, word = ""] = name.split(/[-_]/);
    const at =
      sentences[Number(sentence)]?.findIndex((token) => token.toLowerCase() === word.toLowerCase()) ?? -1;
    return document === id && at >= 0 ? { id: name, sentence: Number(sentence), tokens: [at] } : [];
  });
  const [, date] = /CREATION_TIME"[^>]*value="(\d{4}-\d\d-\d\d)/.exec(xml) ?? [];
  return {
    ...fromTokens(
      id,
      Array.from(sentences, (tokens = []) => tokens),
      marked,
    ),
    ...(date && { date }),
  };
}

await using encoder = openEncoder();
const total = { events: 0, found: 0, pairs: 0, ordered: 0, byArticle: 0, dated: 0, rightDay: 0 };
const clusterings = { gold: [] as string[][], lemma: [] as string[][], timeline: [] as string[][] };
for (const corpus of ["corpus_1", "corpus_2", "corpus_3"]) {
  const folder = dataPath("more/meantime/timelines", corpus);
  const timelines = filesIn(join(folder, "TimeLines_Gold_Standard")).map((text) =>
    text
      .split(/\r?\n/)
      .map((line) => line.trim().split(/\s+/))
      .filter(([rank = ""]) => /^\d+$/.test(rank))
      .map(([rank, date = "", ...names]) => ({ rank: Number(rank), date, names })),
  );
  const names = [...new Set(timelines.flat().flatMap((row) => row.names))];
  const articles = filesIn(join(folder, "corpus_trackB_CAT"))
    .map((xml) => readArticle(xml, names))
    .sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  const graphs = await extracted(
    articles.map(({ mentions: _gold, ...article }) => article),
    values.model,
  );
  const { events } = await timeline(graphs, { encoder });

  // For each gold mention: its place in the articles, and its row in the timeline if it has one.
  const places = new Map(
    articles.flatMap(({ id, mentions = [] }, article) => {
      const graph = graphs[article] as EventDocument;
      const eventOf = eventNamer(graph.clusters ?? []);
      return mentions.map((gold) => {
        const found = graph.mentions?.find((one) => one.kind === "event" && overlaps(one, gold));
        const row = events.findIndex(({ sources }) =>
          sources.some(
            ({ document, mention }) => document === id && eventOf(mention) === eventOf(found?.id ?? ""),
          ),
        );
        return [gold.id, { gold, row, told: article * 1e6 + gold.start }] as const;
      });
    }),
  );
  for (const rows of timelines) {
    const known = rows.filter(({ rank, names }) => rank > 0 && names.some((name) => places.has(name)));
    const found = known.flatMap(({ rank, date, names }) => {
      const place = names.map((name) => places.get(name)).find((one) => one && one.row >= 0);
      return place ? { rank, date, ...place } : [];
    });
    total.events += known.length;
    total.found += found.length;
    for (const a of found) {
      total.dated += Number(!a.date.includes("X"));
      total.rightDay += Number(!a.date.includes("X") && (events[a.row]?.when?.startsWith(a.date) ?? false));
      for (const b of found.filter(({ rank }) => rank > a.rank)) {
        total.pairs++;
        total.ordered += Number(a.row < b.row);
        total.byArticle += Number(a.told < b.told);
      }
    }
  }
  const rowOf = new Map(timelines.flat().flatMap((row) => row.names.map((name) => [name, row] as const)));
  const shown = [...places.values()].filter(({ row }) => row >= 0);
  const groupBy = (name: (place: (typeof shown)[number]) => unknown): string[][] =>
    [...Map.groupBy(shown, name).values()].map((group) => group.map(({ gold }) => gold.id));
  clusterings.gold.push(...groupBy(({ gold }) => rowOf.get(gold.id)));
  clusterings.lemma.push(...groupBy(({ gold }) => lemmaOf(gold)));
  clusterings.timeline.push(...groupBy(({ row }) => row));
}

const b3 = (groups: string[][]): string => percent(scoreCoreference(clusterings.gold, groups).b3.f1);
console.log(`ranked gold events on the timeline: ${total.found} of ${total.events}`);
console.log(`of their ${total.pairs} ordered pairs, in order: ${percent(total.ordered / total.pairs)}%`);
console.log(`  by the article's date, then as told: ${percent(total.byArticle / total.pairs)}%`);
console.log(`of the ${total.dated} with a day, on that day: ${percent(total.rightDay / total.dated)}%`);
console.log(`B³ F1 of the merged mentions: ${b3(clusterings.timeline)}; by lemma: ${b3(clusterings.lemma)}`);
