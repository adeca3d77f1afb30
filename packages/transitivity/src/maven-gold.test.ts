import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { dataPath, describeWithData } from "../../../test/support/corpora.ts";
import { show } from "../test/brute-force.ts";
import { closure, type Edge, findConflicts, reduce } from "./index.ts";

type Pairs = [string, string][];

function readGold(file: string): Edge[][] {
  const lines = readFileSync(dataPath("maven-ere", file), "utf8").trim().split("\n");
  return lines.map((line) => {
    const { temporal_relations, causal_relations, subevent_relations = [] } = JSON.parse(line);
    const byLabel: Record<string, Pairs> = {
      ...temporal_relations,
      ...causal_relations,
      SUBEVENT: subevent_relations,
    };
    return Object.entries(byLabel).flatMap(([label, pairs]) =>
      pairs.map(([source, target]) => ({ source, label, target })),
    );
  });
}

describeWithData("the default rules on MAVEN-ERE's gold", () => {
  it.each([
    ["sample.jsonl", 10],
    ["causal/train.jsonl", 476],
    ["causal/dev.jsonl", 40],
    ["causal/test.jsonl", 100],
  ])("find no conflict in %s", (file, count) => {
    const documents = readGold(file);
    expect(documents).toHaveLength(count);
    expect(documents.flatMap((edges) => findConflicts(edges).map(({ message }) => message))).toEqual([]);
  });

  it("imply little that is not annotated, and all of it again from the reduction", () => {
    const documents = readGold("sample.jsonl");
    const closed = documents.map((edges) => closure(edges).map(show).sort());
    expect(documents.map((edges) => closure(reduce(edges)).map(show).sort())).toEqual(closed);
    expect(documents.flat().length / closed.flat().length).toBeGreaterThan(0.98);
  });
});
