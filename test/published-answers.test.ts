import { readFileSync } from "node:fs";
import type { EventDocument, Relation } from "@erekit/ere-types";
import { parseAnswer } from "@erekit/prompts";
import { type ScoreOptions, score } from "@erekit/scoring";
import { readDocuments } from "erekit";
import { beforeAll, describe, expect, test } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";

const read = (name: string) => readFileSync(dataPath("llmere-answers", name), "utf8");
const readLines = <T>(name: string): T[] =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

type Meanings = Record<string, (focal: string, named: string) => Relation[]>;

/** A corpus's test split, and the LLMERE authors' answers on it as predictions, in released order. */
async function load(corpus: string, task: string, meanings: Meanings) {
  const gold: EventDocument[] = [];
  for await (const document of readDocuments([dataPath(corpus)], { split: "test" })) gold.push(document);
  const ids: Record<string, string[]> = JSON.parse(read(`${corpus}-aliases.json`));
  const answers = readLines<{ document: string; event: string; answer: string }>(`${corpus}.jsonl`);

  const predicted = gold.map(({ version, id, text, scheme, mentions }): EventDocument => {
    const aliases = new Map(ids[id]?.map((mention, index) => [`e${index}`, mention]));
    const parsed = answers
      .filter(({ document }) => document === id)
      .map(({ event, answer }) => ({
        event,
        ...parseAnswer(answer, { labels: Object.keys(meanings), aliases }),
      }));
    const relations = parsed.flatMap(({ event, claims }) =>
      claims.flatMap(({ label, target }) => meanings[label]?.(event, target) ?? []),
    );
    const problems = parsed.flatMap((answer) => answer.problems);
    return { version, id, text, scheme, mentions, relations, problems, annotated: { tasks: [task] } };
  });

  const row = async (against: EventDocument[], options: ScoreOptions = {}) => {
    const result = (await score(predicted, against, options)).tasks[task];
    if (!result || !("tp" in result)) throw new Error(`${task} was not scored`);
    return `${result.tp} / ${result.predicted} / ${result.gold}, ${(100 * result.f1).toFixed(2)}`;
  };
  return { gold, ids, row };
}

describeWithData("the LLMERE authors' answers", () => {
  let corpus: Awaited<ReturnType<typeof load>>;

  describe("on MATRES", () => {
    beforeAll(async () => {
      corpus = await load("matres", "temporal", {
        EQUAL: (source, target) => [{ source, label: "EQUAL", target }],
        BEFORE: (source, target) => [{ source, label: "BEFORE", target }],
      });
    });

    test("against the corpus", async () => {
      expect(await corpus.row(corpus.gold)).toBe("655 / 795 / 724, 86.24");
    });

    test("by the paper's protocol give its Table 3", async () => {
      expect(await corpus.row(corpus.gold, { protocol: "paper" })).toBe("642 / 777 / 724, 85.54");
    });

    test("are beaten by answering BEFORE for every event that their prompts marked", async () => {
      const prompts = readLines<{ document: string; alias: string; marked: string[] }>("matres-marked.jsonl");
      const predicted = corpus.gold.map((gold) => {
        const idOf = (alias: string) => corpus.ids[gold.id]?.[Number(alias.slice(1))] ?? alias;
        const relations = prompts
          .filter(({ document }) => document === gold.id)
          .flatMap(({ alias, marked }) =>
            marked.map((other) => ({ source: idOf(alias), label: "BEFORE", target: idOf(other) })),
          );
        return { ...gold, relations };
      });
      const { tasks } = await score(predicted, corpus.gold, { protocol: "paper" });
      expect(tasks.temporal).toMatchObject({ tp: 680, predicted: 819, gold: 724 });
    });
  });

  describe("on HiEve", () => {
    let paperGold: EventDocument[];

    beforeAll(async () => {
      corpus = await load("hieve", "subevent", {
        Coref: () => [],
        SuperSub: (source, target) => [{ source, label: "SUBEVENT", target }],
        SubSuper: (target, source) => [{ source, label: "SUBEVENT", target }],
      });
      const pairs: Record<string, [string, string][]> = JSON.parse(read("hieve-paper-gold.json"));
      paperGold = corpus.gold.map((document) => ({
        ...document,
        relations: (pairs[document.id] ?? []).map(([source, target]) => ({
          source,
          label: "SUBEVENT",
          target,
        })),
      }));
    });

    test("against the corpus", async () => {
      expect(await corpus.row(corpus.gold)).toBe("298 / 1208 / 680, 31.57");
    });

    test("against the paper's gold give its Table 4", async () => {
      expect(await corpus.row(paperGold)).toBe("242 / 1208 / 680, 25.64");
    });

    test("without direction score the same against both", async () => {
      for (const gold of [corpus.gold, paperGold]) {
        expect(await corpus.row(gold, { undirected: true })).toBe("497 / 1208 / 680, 52.65");
      }
    });
  });
});
