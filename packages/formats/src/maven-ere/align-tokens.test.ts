import { expect, it } from "vitest";
import { alignTokens } from "./align-tokens.ts";

it.each([
  ['He said "Go".', "he said `` go '' .", 'He|said|"|Go|"|.'],
  ["Led by Mandela de Jonge.", "led by unk de jonge .", "Led|by|Mandela|de|Jonge|."],
  ["Zork, Quux Blat (U.Z.).", "unk , unk unk ( unk ) .", "Zork|,|Quux|Blat|(|U.Z.|)|."],
  ["Unkel fell.", "unk fell .", "Unkel|fell|."],
  ["İzmir fell.", "i̇zmir fell .", "İzmir|fell|."],
  ["It really fell.", "It fell .", "It|fell|."],
  ["It fell", "It fell .", "It|fell|?"],
])("aligns the tokens of %s", (sentence, tokens, expected) => {
  const spans = alignTokens(sentence, tokens.split(" "));
  expect(spans.map((span) => (span ? sentence.slice(span.start, span.end) : "?")).join("|")).toBe(expected);
});

it("gives up on a long sentence that has nothing to do with its tokens", () => {
  expect(alignTokens("abcdefgh ".repeat(2000), new Array(2000).fill("z"))).toEqual([]);
});
