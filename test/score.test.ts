import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scoreCoreference } from "@erekit/coref-metrics";
import type { EventDocument } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { score } from "@erekit/scoring";
import { type ReadOptions, readDocuments, scoreFiles } from "erekit";
import { afterAll, describe, expect, test } from "vitest";
import { only } from "../packages/scoring/src/documents.fixture.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { runEre } from "./support/ere.ts";

const folder = mkdtempSync(join(tmpdir(), "ere-score-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, documents: readonly EventDocument[]): string {
  writeFileSync(join(folder, name), documents.map((document) => `${JSON.stringify(document)}\n`).join(""));
  return join(folder, name);
}

async function read(path: string, options?: ReadOptions): Promise<EventDocument[]> {
  const documents: EventDocument[] = [];
  for await (const document of readDocuments([dataPath(path)], options)) documents.push(document);
  return documents;
}

describe("ere score", () => {
  const causal = only("causal");
  const gold = write("gold.jsonl", [causal("a CAUSE b, b CAUSE d")]);
  const ere = (...args: string[]) => runEre(["score", ...args]);

  test("prints tables under the split and protocol", () => {
    const predicted = write("half.jsonl", [causal("a CAUSE b")]);
    const { stdout, status } = ere(predicted, "--gold", gold, "--by", "label,distance", "--against", gold);
    const printed = stdout.replace(/ +/g, " ");
    expect(status).toBe(0);
    expect(printed).toMatch(/split all, 1 document\nProtocol: official/);
    expect(printed).toContain("| causal | 100.00 | 50.00 | 66.67 | 1 | 1 | 2 |");
    expect(printed).toContain("| causal | across | 0.00 | 0.00 | 0.00 | 0 | 0 | 1 |");
    expect(printed).toContain("| causal | 100.00 | -33.33 | -33.33 to -33.33 | 1.0 |");
  });

  test("scores a failed prediction, names it, and exits with 3", () => {
    const problems = [{ code: "timeout", message: "The server timed out.", failed: true as const }];
    const predicted = write("failed.jsonl", [causal("b CAUSE a", { problems })]);
    const { stdout, stderr, status } = ere(predicted, "--gold", gold, "--json", "--undirected");
    expect(status).toBe(3);
    expect(stderr).toContain('"one" is incomplete: The server timed out.');
    expect(JSON.parse(stdout)).toMatchObject({
      tasks: { causal: { tp: 1, predicted: 1, gold: 2, precision: 1, recall: 0.5, f1: 2 / 3 } },
      overall: 2 / 3,
      protocol: "official",
    });
  });

  test("exits with 2 and no score when a document is missing", () => {
    const { stdout, stderr, status } = ere(write("other.jsonl", [causal("", { id: "two" })]), "--gold", gold);
    expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
    expect(stderr).toContain('missing from the prediction: "one"');
  });
});

describeWithData("real corpora", () => {
  test("the CoNLL reference scorer's 36 cases", async () => {
    const path = (name: string) => `conll-scorer-cases/${name}`;
    const cases: { key: string; response: string; expected: Record<string, Record<string, number>> }[] =
      JSON.parse(readFileSync(dataPath(path("expected.json")), "utf8"));
    expect(cases).toHaveLength(36);
    for (const { key, response, expected } of cases) {
      const [[keys], [responses]] = [await read(path(key)), await read(path(response))];
      const wanted = Object.fromEntries(
        Object.entries(expected).map(([metric, figures]) => [
          metric === "bcub" ? "b3" : metric,
          Object.fromEntries(
            Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 4)]),
          ),
        ]),
      );
      expect(scoreCoreference(keys?.clusters ?? [], responses?.clusters ?? []), response).toMatchObject(
        wanted,
      );
      const { tasks } = await scoreFiles(dataPath(path(response)), dataPath(path(key)));
      expect(tasks.coreference, `${response}, as files`).toMatchObject(wanted);
    }
  });

  test("the hidden test set's shape is not gold", async () => {
    const unlabelled = dataPath("maven-ere/unlabelled.jsonl");
    await expect(scoreFiles(unlabelled, unlabelled)).rejects.toThrow("is unlabelled");
  });

  test.each([
    ["matres/platinum.txt", "temporal", { BEFORE: "CONTAINS", EQUAL: "BEGINS-ON" }, 724],
    ["hieve", "subevent", { SUBEVENT: "SUBEVENT" }, 3648],
    ["event-story-line", "causal", { CAUSES: "PRECONDITION", LINKED: "CAUSE" }, 5625],
    ["causal-timebank/cat", "causal", { CAUSES: "CAUSE" }, 298],
  ])(
    "right answers in the default scheme, with their own ids, are right on %s",
    async (path, task, labels, all) => {
      const gold = await read(path);
      const renamed = new Map(Object.entries(labels));
      const predicted = gold.map(({ version, id, text, mentions = [], relations = [] }) => ({
        version,
        id,
        text,
        scheme: "maven-ere",
        annotated: { tasks: [task] },
        mentions: mentions.map((mention) => ({ ...mention, id: `own-${mention.id}` })),
        relations: relations.flatMap(({ source, label: theirs, target }) => {
          const label = renamed.get(theirs);
          return label ? [{ source: `own-${source}`, label, target: `own-${target}` }] : [];
        }),
      }));
      expect((await score(predicted, gold)).tasks[task]).toMatchObject({
        tp: all,
        predicted: all,
        gold: all,
      });
    },
  );

  test("a fold is named with its policy, and predictions outside it are counted", async () => {
    const corpus = dataPath("causal-timebank/cat");
    const size = findCorpus("causal-timebank")?.folds?.[0]?.folds[1]?.length ?? 0;
    const report = await scoreFiles(corpus, corpus, { fold: 2 });
    expect(report).toMatchObject({ split: "test of fold documents:2", documents: size });
    expect(report.notes).toContainEqual(
      expect.objectContaining({ code: "extra-predictions", count: 183 - size }),
    );
  });
});
