import { score } from "@erekit/scoring";
import { describe, expect, it } from "vitest";
import { codesOf, edgesOf, readOnly, readTexts } from "../../../../test/support/read-texts.ts";

const source = (links = "") => `<?xml version="1.0"?>
<TimeML><DOCID>d</DOCID>
<DCT><TIMEX3 tid="t0" value="2020-03-04" functionInDocument="CREATION_TIME">today</TIMEX3></DCT>
<TEXT>A &amp; B<EVENT eid="e1"> met</EVENT> on <TIMEX3 tid="t1" value="2020-03-02">Monday</TIMEX3>, did not <EVENT eid="e2">agree</EVENT> and may <EVENT eid="e3">part</EVENT>.</TEXT>
<MAKEINSTANCE eiid="ei7" eventID="e1"/><MAKEINSTANCE eiid="ei8" eventID="e1"/>
<MAKEINSTANCE eiid="ei2" eventID="e2" polarity="NEG"/><MAKEINSTANCE eiid="ei3" eventID="e3" modality="may"/>
${links}</TimeML>`;

describe("TimeML", () => {
  it("keeps times, values, polarity and links", async () => {
    const document = await readOnly({
      "a.tml": source(`<TLINK eventInstanceID="ei8" relType="IS_INCLUDED" relatedToTime="t1"/>
        <TLINK timeID="t0" relType="AFTER" relatedToEventInstance="ei2"/>
        <TLINK eventInstanceID="ei2" relType="SOON" relatedToEventInstance="ei3"/>
        <TLINK eventInstanceID="ei2" relType="BEFORE" relatedToEventInstance="ei9"/>`),
    });
    expect(document).toMatchObject({
      id: "d",
      date: "2020-03-04",
      text: "A & B met on Monday, did not agree and may part.",
      mentions: [
        { id: "ei7", start: 6, end: 9, text: "met" },
        { id: "t1", kind: "time", value: "2020-03-02" },
        { id: "ei2", status: "negated" },
        { id: "ei3", status: "hypothetical" },
      ],
      annotated: { tasks: ["temporal"], pairs: { temporal: [["t1", "ei7"]] } },
      meta: { offTextLinks: [{ source: "ei2", label: "BEFORE", target: "t0" }] },
    });
    expect(edgesOf(document)).toEqual(["t1 INCLUDES ei7"]);
    expect(codesOf(document)).toEqual(["unknown-label", "dangling-relation"]);
  });

  it("is Causal-TimeBank's when it has a CLINK", async () => {
    const document = await readOnly({
      "a.tml": source('<CLINK eventInstanceID="ei2" relatedToEventInstance="ei3"/>'),
    });
    expect([document.scheme, ...edgesOf(document)]).toEqual(["causal-timebank", "ei2 CAUSES ei3"]);
  });

  it("takes the time of publication for the date, if there is none of creation", async () => {
    const document = await readOnly({ "a.tml": source().replace("CREATION_TIME", "PUBLICATION_TIME") });
    expect(document.date).toBe("2020-03-04");
  });

  it.each(["NONE", "vague"])("keeps a pair of the type %s as judged, with no relation", async (type) => {
    const document = await readOnly({
      "a.tml": source(`<TLINK eventInstanceID="ei7" relType="BEFORE" relatedToEventInstance="ei2"/>
        <TLINK eventInstanceID="ei2" relType="${type}" relatedToEventInstance="ei3"/>`),
    });
    expect([edgesOf(document), codesOf(document)]).toEqual([["ei7 BEFORE ei2"], []]);
    const claim = { source: "ei2", label: "BEFORE", target: "ei3" };
    const predicted = { ...document, annotated: undefined, relations: [...document.relations, claim] };
    const { tasks } = await score([predicted], [document]);
    expect(tasks.temporal).toMatchObject({ precision: 0.5, recall: 1 });
  });

  it("claims nothing about events in a file that marks none", async () => {
    const timed = await readOnly({ "a.tml": '<TimeML>It fell <TIMEX3 tid="t1">today</TIMEX3>.</TimeML>' });
    expect([timed.relations, timed.annotated]).toEqual([undefined, { tasks: [], kinds: ["time"] }]);
    expect((await readOnly({ "a.tml": "<TimeML>It fell.</TimeML>" })).mentions).toBeUndefined();
  });

  it("refuses more tags than a document can need", async () => {
    const crowded = `<TimeML>${"<a/>".repeat(1_000_000)}</TimeML>`;
    await expect(readTexts({ "a.tml": crowded })).rejects.toThrow(/more than 1,000,000 tags/);
  });

  it("says where XML is broken", async () => {
    await expect(readTexts({ "a.tml": source().replace("&amp;", "&") })).rejects.toThrow(
      /^a.tml: not well-formed XML.*line 4/,
    );
  });
});

describe("MATRES", () => {
  const pairs = ["d\tagree\tmet\t2\t7\tAFTER", "d agree part 2 3 vague", "", "d\tmet\tx\t7\t0\tBEFORE"].join(
    "\r\n",
  );

  it("reverses AFTER, and keeps a VAGUE pair as judged", async () => {
    const document = await readOnly({
      "pairs.txt": pairs,
      "sources/d.tml": source(),
      "sources/unpaired.tml": source(),
    });
    expect(edgesOf(document)).toEqual(["ei7 BEFORE ei2"]);
    expect(document.annotated?.pairs?.temporal).toEqual([
      ["ei2", "ei7"],
      ["ei2", "ei3"],
    ]);
    expect(document.problems).toEqual([
      { code: "dangling-relation", message: expect.stringMatching(/pairs.txt:4.*ei0/) },
    ]);
  });

  it("names a missing source, and a wrong layout", async () => {
    await expect(readTexts({ "pairs.txt": pairs })).rejects.toThrow(/pairs.txt:1: there is no d.tml/);
    await expect(readTexts({ "pairs.csv": '"d","a","b","2","7","AFTER"' })).rejects.toThrow(
      /pairs.csv:1: .*tabs between/,
    );
  });
});
