import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { document, mention } from "./documents.fixture.ts";
import type { Judgement } from "./judge-document.ts";
import { score } from "./score.ts";

async function judge(predicted, gold, options = {}) {
  const judgements: Judgement[] = [];
  const report = await score([predicted], [gold], { ...options, onJudged: (one) => judgements.push(one) });
  const { relations, mentions } = (judgements[0] as Judgement).document;
  return { report, relations, mentions };
}

describe("onJudged", () => {
  it("names what only one side has, whatever ids they use", async () => {
    const predicted = document("x CAUSE c, x CAUSE d", {
      mentions: [mention("a", "x"), mention("b", "c"), mention("e", "d")],
    });
    const gold = document("a CAUSE b, a CAUSE c", { mentions: [..."abc"].map((word) => mention(word)) });
    const { relations, mentions } = await judge(predicted, gold);
    expect(relations.map(({ source, target, verdict }) => [source, target, verdict])).toEqual([
      ["x", "c", "hit"],
      ["x", "d", "false"],
      ["x", "gold:c", "miss"],
    ]);
    expect(mentions.map(({ text, verdict }) => [text, verdict])).toEqual([
      ["a", undefined],
      ["b", undefined],
      ["e", "false"],
      ["c", "miss"],
    ]);
  });

  it("gives verdicts that add up to the scores, and changes none of them", async () => {
    const id = fc.constantFrom(..."abcde");
    const side = fc
      .tuple(
        fc.array(fc.tuple(id, fc.constantFrom("BEFORE", "SIMULTANEOUS"), id), { maxLength: 12 }),
        fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
      )
      .map(([edges, groups]) =>
        document(edges.map((edge) => edge.join(" ")).join(", "), {
          clusters: [0, 1]
            .map((group) => [..."abcde"].filter((_, at) => groups[at] === group))
            .filter((ids) => ids.length > 1),
        }),
      );
    await fc.assert(
      fc.asyncProperty(
        side,
        side,
        fc.constantFrom("official", "paper", "standard"),
        async (predicted, gold, protocol) => {
          const { report, relations } = await judge(predicted, gold, { protocol });
          expect(report).toEqual(await score([predicted], [gold], { protocol }));
          const counts = (isCoreference: boolean) => {
            const own = relations.filter(({ label }) => (label === "COREFERENCE") === isCoreference);
            const [tp, wrong, missed] = ["hit", "false", "miss"].map(
              (name) => own.filter(({ verdict }) => verdict === name).length,
            );
            return { tp, predicted: tp + wrong, gold: tp + missed };
          };
          expect(report.tasks.temporal).toMatchObject(counts(false));
          const links = counts(true);
          expect(report.tasks.coreference.muc).toMatchObject({
            precision: links.tp / (links.predicted || 1),
            recall: links.tp / (links.gold || 1),
          });
        },
      ),
    );
  });
});
