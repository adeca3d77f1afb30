import { readFileSync } from "node:fs";
import type { EventDocument, InputFile } from "@erekit/ere-types";
import { mavenEreScheme, toScheme } from "@erekit/formats";
import { convertDocuments, type ReadOptions, readDocuments } from "erekit";
import { expect, it } from "vitest";
import { openInput } from "../packages/erekit/src/input/open-input.ts";
import { readArticle } from "../packages/formats/src/hieve/read-article.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { codesOf, collect, edgesOf, readTexts } from "./support/read-texts.ts";

type Documents = readonly EventDocument[];

const cache = new Map<string, Promise<Documents>>();
function read(path: string, options?: ReadOptions): Promise<Documents> {
  const key = JSON.stringify([path, options]);
  const documents = cache.get(key) ?? collect(readDocuments([dataPath(path)], options));
  cache.set(key, documents);
  return documents;
}

function tally(names: readonly (string | undefined)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

const mentions = (documents: Documents) => documents.flatMap((document) => document.mentions ?? []);
const kinds = (documents: Documents) => tally(mentions(documents).map(({ kind }) => kind));
const labels = (documents: Documents) =>
  tally(documents.flatMap(({ relations = [] }) => relations.map(({ label }) => label)));
const problems = (documents: Documents) => tally(documents.flatMap(codesOf));
const sum = (documents: Documents, count: (document: EventDocument) => number | undefined) =>
  documents.reduce((total, document) => total + (count(document) ?? 0), 0);
const offText = (documents: Documents) =>
  sum(documents, ({ meta }) => (meta?.offTextLinks as unknown[])?.length);
const judged = (documents: Documents) =>
  sum(documents, ({ annotated }) => annotated?.pairs?.temporal?.length);

async function convert(documents: Documents, to: string) {
  const { chunks, losses } = convertDocuments(documents, { to });
  return { back: await readTexts({ "a.jsonl": (await collect(chunks)).join("") }), losses };
}

describeWithData("MATRES", () => {
  it("has the published counts", async () => {
    const documents = await read("matres");
    expect([documents.length, kinds(documents).event, judged(documents)]).toEqual([275, 11_861, 13_573]);
    expect(problems(documents)).toEqual({
      "dangling-relation": 4,
      "misplaced-mention": 16,
      "implausible-polarity": 25,
    });
    expect(mentions(documents).filter(({ text }) => text !== text.trim())).toEqual([]);
    expect(documents.filter(({ date }) => !date)).toEqual([]);
  });

  it("has the published test labels", async () => {
    const found = (await read("matres/platinum.txt")).flatMap((document) => {
      const edges = edgesOf(document);
      return (document.annotated?.pairs?.temporal ?? []).map(([a, b]) => {
        const label = ["BEFORE", "EQUAL"].find((name) => edges.includes(`${a} ${name} ${b}`));
        return label ?? (edges.includes(`${b} BEFORE ${a}`) ? "AFTER" : "VAGUE");
      });
    });
    expect(tally(found)).toEqual({ BEFORE: 424, AFTER: 269, EQUAL: 31, VAGUE: 113 });
  });

  it("has sources that read as plain TimeML, with every TLINK accounted for", async () => {
    const documents = await read("matres", { from: "timeml" });
    const {
      "misplaced-mention": _mentions,
      "implausible-polarity": _polarity,
      ...links
    } = problems(documents);
    const skipped = Object.values(links).reduce((a, b) => a + b, 0);
    expect([documents.length, judged(documents) + offText(documents) + skipped]).toEqual([276, 12_033]);
    expect(tally((await read("matres/timebank")).map(({ scheme }) => scheme))).toEqual({ timeml: 183 });
  });
});

describeWithData("HiEve", () => {
  it("has the published counts", async () => {
    const documents = await read("hieve");
    const coreferent = sum(documents, ({ clusters }) =>
      clusters?.reduce((pairs, { length }) => pairs + (length * (length - 1)) / 2, 0),
    );
    expect([kinds(documents), labels(documents), coreferent]).toEqual([
      { event: 3185 },
      { SUBEVENT: 3648 },
      758,
    ]);

    const test = await read("hieve", { split: "test" });
    const pairs = sum(test, ({ mentions = [] }) => (mentions.length * (mentions.length - 1)) / 2);
    expect([labels(test), pairs]).toEqual([{ SUBEVENT: 680 }, 15_057]);

    const { files } = (await openInput(dataPath("hieve"))) as { files: readonly InputFile[] };
    expect(labels(await Promise.all(files.map(readArticle))).SUBEVENT).toBe(960);
  });
});

describeWithData("EventStoryLine", () => {
  it("has the published counts", async () => {
    const documents = await read("event-story-line");
    expect([documents.length, new Set(documents.map(({ id }) => id.split("_")[0])).size]).toEqual([258, 22]);
    expect([kinds(documents).event, mentions(documents).filter(({ parts }) => parts).length]).toEqual([
      5334, 30,
    ]);
    expect([
      sum(documents, ({ annotated }) => annotated?.spans?.length),
      sum(documents, ({ sentences }) => sentences?.length),
    ]).toEqual([1418, 4574]);
    expect(labels(documents)).toMatchObject({ CAUSES: 5625 - 23, LINKED: 23 });
    expect(
      judged(documents) +
        offText(documents) +
        documents.flatMap(codesOf).filter((code) => code !== "unreadable-date").length,
    ).toBe(8111);

    const distances = documents.flatMap(({ relations = [], mentions = [], sentences = [] }) => {
      const sentenceOf = new Map(
        mentions.map(({ id, start }) => [id, sentences.findIndex(({ end }) => start < end)]),
      );
      return relations
        .filter(({ label }) => label === "CAUSES" || label === "LINKED")
        .map(({ source, target }) =>
          sentenceOf.get(source) === sentenceOf.get(target) ? "within" : "across",
        );
    });
    expect(tally(distances)).toEqual({ within: 1770, across: 3855 });
  });

  it("finds the evaluation pairs from one topic's folder", async () => {
    const whole = (await read("event-story-line")).filter(({ id }) => id.startsWith("37_"));
    expect(await read("event-story-line/annotated_data/v0.9/37")).toEqual(whole);
  });
});

describeWithData("Causal-TimeBank", () => {
  it("has the published counts, and the same annotation in both forms", async () => {
    const [cat, inline] = [await read("causal-timebank/cat"), await read("causal-timebank/timeml")];
    expect([cat.length, kinds(cat).event, labels(cat).CAUSES, judged(cat) + offText(cat)]).toEqual([
      183, 6811, 318, 5118,
    ]);
    expect(tally(mentions(cat).map(({ status }) => status)).negated).toBe(246);
    const annotation = (document: EventDocument) => [
      [document.id, document.scheme, document.date],
      edgesOf(document).sort(),
      // One event has no instance in the TimeML form, and so keeps its `eid`.
      document.mentions?.map(({ id, value, status }) => [id.replace("ei", "e"), value, status]),
    ];
    expect(inline.map(annotation)).toEqual(cat.map(annotation));
  });

  it("is read once from a folder with both forms", async () => {
    expect(await read("causal-timebank")).toEqual(await read("causal-timebank/cat"));
  });
});

describeWithData("MAVEN-ERE", () => {
  it("has the sample's counts between events", async () => {
    const documents = await read("maven-ere/sample.jsonl");
    expect([documents.length, kinds(documents), problems(documents)]).toEqual([
      10,
      { event: 318, time: 51 },
      {},
    ]);
    const tasks = documents.flatMap(({ relations = [], clusters = [] }) => {
      const eventOf = (id: string) => clusters.find((ids) => ids.includes(id))?.[0] ?? id;
      const lifted = new Map(
        relations.map(({ source, label, target }) => [
          `${eventOf(source)} ${label} ${eventOf(target)}`,
          label,
        ]),
      );
      return [...lifted.values()].map(
        (label) => mavenEreScheme.tasks.find((task) => task.labels.some(({ name }) => name === label))?.name,
      );
    });
    expect(tally(tasks)).toEqual({ temporal: 4980, causal: 152, subevent: 11 });
  });

  it("gives the same text and mentions without labels", async () => {
    const unlabelled = await read("maven-ere/unlabelled.jsonl");
    const labelled = await read("maven-ere/sample.jsonl");
    expect(unlabelled).toHaveLength(3);
    for (const { id, text, mentions, relations } of unlabelled) {
      expect(labelled.find((other) => other.id === id)).toMatchObject({ text, mentions });
      expect(relations).toBeUndefined();
    }
  });

  it("has the causal subset's counts", async () => {
    const split = (name: string) => read("maven-ere/causal", { split: name });
    const [train, dev, test] = [await split("train"), await split("valid"), await split("test")];
    expect([train.length, dev.length, test.length]).toEqual([476, 40, 100]);
    expect([kinds(test), labels(test)]).toEqual([{ event: 2172 }, { CAUSE: 657, PRECONDITION: 1456 }]);
    expect(sum(train, ({ annotated }) => annotated?.unknownPairs?.causal?.length)).toBe(669);
    expect(
      tally(
        [...train, ...dev, ...test].map(({ annotated, problems }) => `${annotated?.tasks}${problems ?? ""}`),
      ),
    ).toEqual({ causal: 616 });

    const [first, rest] = [await split("paper-train"), await split("paper-dev")];
    expect([first.length, new Set([...first, ...rest].map(({ id }) => id)).size, rest.length]).toEqual([
      380, 476, 96,
    ]);
  });

  it.each(["sample", "unlabelled", "causal/dev"])("writes %s back with nothing lost", async (name) => {
    const documents = await read(`maven-ere/${name}.jsonl`);
    const { back, losses } = await convert(documents, "maven-ere");
    const sorted = (document: EventDocument) => ({
      ...document,
      relations: edgesOf(document).sort(),
      clusters: document.clusters?.map((ids) => ids.toSorted()).sort(),
    });
    expect([...losses]).toEqual([]);
    expect(back.map(sorted)).toEqual(documents.map(sorted));
  });
});

describeWithData("all corpora", () => {
  it.each(["matres", "hieve"])("%s has the published splits", async (name) => {
    const published = JSON.parse(readFileSync(dataPath("llmere-answers/splits.json"), "utf8"))[name];
    for (const split of ["train", "dev", "test"]) {
      expect((await read(name, { split })).map(({ id }) => id).sort()).toEqual(published[split].sort());
    }
  });

  it.each([
    ["event-story-line", "shuffled:2", 258 - 25],
    ["causal-timebank/cat", "10", 183],
  ])("%s has every document of fold %s", async (name, fold, total) => {
    const [train, test] = [
      await read(name, { split: "train", fold }),
      await read(name, { split: "test", fold }),
    ];
    expect(train.length + test.length).toBe(total);
  });

  it.each(["matres", "hieve", "event-story-line", "causal-timebank"])(
    "%s survives our format, and keeps its mentions in MAVEN-ERE's",
    async (name) => {
      const documents = await read(name);
      expect(JSON.parse(JSON.stringify((await convert(documents, "jsonl")).back))).toEqual(
        JSON.parse(JSON.stringify(documents)),
      );

      const { back } = await convert(documents, "maven-ere");
      const words = (all: Documents) =>
        mentions(all).map(({ id, text }) => `${id} ${text.replace(/\s+/g, " ")}`);
      expect(words(back)).toEqual(words(documents));
      expect([labels(back), problems(back)]).toEqual([
        labels(documents.map((document) => toScheme(document, mavenEreScheme))),
        {},
      ]);
    },
  );
});
