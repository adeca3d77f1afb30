import { expect, it } from "vitest";
import { codesOf, readOnly, readTexts } from "../../../../test/support/read-texts.ts";

const part = (number: string, ...chains: string[]) =>
  [
    `#begin document (news/a); part ${number}`,
    ...chains.map((chain, at) => chain && `news/a 0 ${at} w${at} NN * ${chain}`),
    "#end document",
    "",
  ].join("\n");

it("reads nested mentions, sentences and parts", async () => {
  const [first, second] = await readTexts({
    "a.conll": part("000", "(1|(2)", "(1)", "1)", "", "(2)") + part("001", "-"),
  });
  expect(first).toMatchObject({
    id: "news/a#000",
    text: "w0 w1 w2\nw4",
    clusters: [
      ["0-2", "1-1"],
      ["0-0", "3-3"],
    ],
  });
  expect(first?.mentions?.map(({ text }) => text)).toEqual(["w0 w1 w2", "w0", "w1", "w4"]);
  expect(second).toMatchObject({ id: "news/a#001", clusters: [] });
});

it("counts unmatched brackets, and leaves a mention in its first chain", async () => {
  const document = await readOnly({ "a.conll": part("0", "(1)|(2)", "3)", "(4") });
  expect(document.clusters).toEqual([["0-0"]]);
  expect(codesOf(document)).toEqual(["misplaced-mention", "misplaced-mention", "repeated-cluster-member"]);
});

it("tells a token that starts with # from a comment", async () => {
  const lines = ["#begin document (a);", "# sentence 1", "#strike\t(1)", "#\t-", "it\t(1)", "#end document"];
  const document = await readOnly({ "a.conll": lines.join("\n") });
  expect([document.text, document.clusters]).toEqual(["#strike # it", [["0-0", "2-2"]]]);
});

it("refuses a file that was cut short", async () => {
  await expect(readTexts({ "a.conll": part("0", "-").replace("#end document", "") })).rejects.toThrow(
    /a.conll:1: .*cut short/,
  );
});
