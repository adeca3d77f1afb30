import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dataPath, describeWithData } from "../../../test/support/corpora.ts";
import { parseAnswer } from "./parse-answer.ts";

const aliases = new Map(
  [...Array(400).keys()].flatMap((n) => [`e${n}`, `t${n}`]).map((alias) => [alias, alias]),
);
const parse = (text: string, labels = ["CAUSE", "PRECONDITION"]) => parseAnswer(text, { labels, aliases });
const claims = (text: string, labels?: string[]) =>
  parse(text, labels).claims.map(({ label, target }) => `${label} ${target}`);
const codes = (text: string) => parse(text).problems.map(({ code, failed }) => (failed ? `${code}!` : code));

test.each([
  "CAUSE: <e1 a>, <e2 b>; PRECONDITION: <e12 c>",
  "CAUSE: <e1 a>,<e2 b>;PRECONDITION:<e12 c>",
  "CAUSE: e1, e2; PRECONDITION: e12",
  "\nCAUSE: <e1 a>, <e2 b>; PRECONDITION: <e12 c>\n",
  "CAUSE: <e1 a>; CAUSE: <e2 b>, <e1 a>; PRECONDITION: <e12 c>",
  "cause: e1 a, e2 b; precondition: e12 c",
  "CAUSE: <e1 note: this>, <e2 a; precondition: e9>; PRECONDITION: <e12 c, d>",
  "Cause: < a e1>, < b E2>\r\nPrecondition: < c e12>.",
  "- **CAUSE**: e1, e2\n- **PRECONDITION:** e12",
  "CAUSE: e1, e2, PRECONDITION: e12",
  "CAUSE: e1, e2 PRECONDITION: e12",
  "CAUSE:\n- e1\n- e2\nPRECONDITION:\n- e12",
  "cause: e1 cause, e2 none; precondition: e12 precondition",
])("reads %j", (text) => {
  expect(claims(text)).toEqual(["CAUSE e1", "CAUSE e2", "PRECONDITION e12"]);
  expect(codes(text)).toEqual([]);
});

test("reads times, labels with hyphens, and a list with no label where there is only one", () => {
  expect(claims("ends on: <t0 May>; BEFORE: none", ["ENDS-ON", "BEFORE"])).toEqual(["ENDS-ON t0"]);
  expect(claims("e1, e2", ["SUBEVENT"])).toEqual(["SUBEVENT e1", "SUBEVENT e2"]);
});

test.each([
  "CAUSE: <e2 c>; PRECONDITION: none\nCoreference information: <e0 a> and <e5 f> are identical\n" +
    "Relevant reasoning information: <e0 a> causes <e1 b>, <e1 b> is a precondition of <e2 c>",
  "cause: e2 c; precondition: none\nsame as: e5 f\nchains: e0 cause e1 precondition e2",
])("keeps rationales apart from claims in %j", (text) => {
  const { coreferent, chains } = parse(text);
  expect(claims(text)).toEqual(["CAUSE e2"]);
  expect(coreferent).toContain("e5");
  expect(chains).toEqual([
    [
      { source: "e0", label: "CAUSE", target: "e1" },
      { source: "e1", label: "PRECONDITION", target: "e2" },
    ],
  ]);
});

test.each([
  ["CAUSE: none; PRECONDITION: None.", []],
  ["none", []],
  ["CAUSE: e999, e1; PRECONDITION: none", ["unknown-alias"]],
  ["CAUSE: e1; ENABLES: e2", ["unknown-label", "missing-list!"]],
  ["CAUSE: e1, the flood; PRECONDITION: none", ["unreadable-item"]],
  ["CAUSE: none", ["missing-list!"]],
  ["CAUSE: none; PRE", ["unreadable-item", "missing-list!"]],
  ["CAUSE: e1; PRECONDITION:", ["missing-list!"]],
  ["CAUSE: the flood; PRECONDITION: none", ["unreadable-item", "missing-list!"]],
  ["CAUSE: ; PRECONDITION: e1", []],
  ["CAUSE: <e1 a>, <e2", ["cut-off!"]],
  ["CAUSE: e1; PRECONDITION: none\nchains: <e0", ["cut-off"]],
  ["I cannot tell.", ["stray-text", "unreadable-answer!"]],
  ["CAUSE:", ["unreadable-answer!"]],
  ["", ["unreadable-answer!"]],
])("counts what it cannot use in %j", (text, expected) => {
  expect(codes(text)).toEqual(expected);
});

test("never throws, and claims only what was named", async () => {
  const piece = fc.constantFrom("CAUSE", ":", ";", ",", "<", ">", "e1", " ", "\n", "none", "chains", "é");
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      expect(claims(pieces.join("")).length).toBeLessThanOrEqual(Number(pieces.includes("e1")));
    }),
  );
});

describeWithData("the LLMERE authors' answers", () => {
  test.each([
    ["matres", ["EQUAL", "BEFORE"], 332],
    ["hieve", ["Coref", "SuperSub", "SubSuper"], 1376],
    ["maven-coreference", ["COREFERENCE"], 21_928],
    ["maven-subevent", ["SUBEVENT"], 21_928],
  ])("%s: every mark of every answer's first line is a claim", (name, labels, count) => {
    const lines = readFileSync(dataPath("llmere-answers", `${name}.jsonl`), "utf8")
      .trim()
      .split("\n");
    const misread = lines.filter((line) => {
      const { answer } = JSON.parse(line);
      const lists: string[] = answer.split("\n")[0].split(/; (?=\w+: )/);
      const marks = lists.reduce((sum, list) => sum + new Set(list.match(/<e\d+ /g)).size, 0);
      const { claims, problems } = parse(answer, labels);
      return claims.length !== marks || problems.some(({ failed }) => failed);
    });
    expect(lines).toHaveLength(count);
    expect(misread).toEqual([]);
  });
});
