import { expect, it } from "vitest";
import { codesOf, edgesOf, readOnly } from "../../../../test/support/read-texts.ts";

const tokens = ["Monday", "Gave", "it", "up", "unhurt"].map(
  (word, at) => `<token t_id="${at + 1}" sentence="${Math.min(at, 1)}">${word}</token>`,
);
const corpus = {
  "annotated_data/v0.9/1/1_1ecbplus.xml.xml": `<Document doc_name="1_1ecbplus.xml">${tokens.join("")}<Markables>
    <TIME_DATE m_id="t" DCT="TRUE" value="2020-03-02"><token_anchor t_id="1"/></TIME_DATE>
    <ACTION_OCCURRENCE m_id="a"><token_anchor t_id="2"/><token_anchor t_id="4"/></ACTION_OCCURRENCE>
    <NEG_ACTION_STATE m_id="b"><token_anchor t_id="5"/></NEG_ACTION_STATE>
    <ACTION_OCCURRENCE m_id="instance"/></Markables><Relations>
    <TLINK relType="AFTER"><source m_id="t"/><target m_id="a"/></TLINK>
    <PLOT_LINK relType="PRECONDITION"><source m_id="a"/><target m_id="b"/></PLOT_LINK></Relations></Document>`,
};

it("takes the evaluation pairs, from cause to effect", async () => {
  const document = await readOnly({
    ...corpus,
    "evaluation_format/full_corpus/v0.9/coref_chain/1/1_1ecbplus.tab": "5\t2_4\tPRECONDITION",
    "evaluation_format/full_corpus/v0.9/event_mentions_extended/1/1_1ecbplus.tab": "2_4\t5\tFALLING_ACTION\n",
  });
  expect(edgesOf(document)).toEqual(["a BEFORE t", "b CAUSES a"]);
  expect(document).toMatchObject({
    date: "2020-03-02",
    mentions: [
      { id: "t" },
      {
        text: "Gave it up",
        parts: [
          { start: 7, end: 11 },
          { start: 15, end: 17 },
        ],
      },
      { status: "negated" },
    ],
    annotated: { spans: [{ start: 7, end: 24 }] },
  });
  expect(document.annotated?.pairs?.causal).toBeUndefined();
});

it("says so when it has only the plot links", async () => {
  const document = await readOnly(corpus);
  expect(edgesOf(document)).toContain("a CAUSES b");
  expect(document.annotated?.pairs?.causal).toEqual([["a", "b"]]);
  expect(codesOf(document)).toEqual(["missing-evaluation-pairs"]);
});

const edited = (from: RegExp, to: string) => ({ "a.xml": Object.values(corpus)[0].replace(from, to) });

it("reads the SIMULTANEOUS links of later versions", async () => {
  expect(edgesOf(await readOnly(edited(/AFTER/, "SIMULTANEOUS")))).toContain("t SIMULTANEOUS a");
});

it.each([
  [/(?:NEG_)?ACTION_\w+/g, "EVENT_MENTION"],
  [/(?:T|PLOT_)LINK/g, "CROSS_DOC_COREF"],
])("refuses another corpus's CAT file, where %s is %s", (from, to) =>
  expect(readOnly(edited(from, to))).rejects.toThrow(new RegExp(`another corpus.*has <${to}>\\.`)),
);
