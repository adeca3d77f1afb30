import { expect, it } from "vitest";
import { codesOf, edgesOf, readOnly } from "../../../../test/support/read-texts.ts";

const event = (id: string, at: number) =>
  `<EventMentionInfo><ID>${id}</ID><AnchorText>${id}</AnchorText><Position>${at}</Position></EventMentionInfo>`;
const link = (text: string) => {
  const [whole, type, part] = text.split(" ");
  return `<HierarchyRelationInfo><SuperEventID>${whole}</SuperEventID><SubEventID>${part}</SubEventID><Type>${type}</Type></HierarchyRelationInfo>`;
};

it("closes the links through coreference, with positions in the decoded text", async () => {
  const events = [event("war", 2), event("raid", 6), event("it", 11), event("shot", 14), event("peace", 0)];
  const links = ["war SuperSub raid", "raid Coref it", "it SuperSub shot", "raid SuperSub it"].map(link);
  const document = await readOnly({
    "article-1.xml": `<ArticleInfo><Text>&amp; war raid it shot</Text><Events>${events.join("")}</Events><Relations>${links.join("")}</Relations></ArticleInfo>`,
  });
  expect(edgesOf(document).sort()).toEqual([
    "it SUBEVENT shot",
    "raid SUBEVENT shot",
    "war SUBEVENT it",
    "war SUBEVENT raid",
    "war SUBEVENT shot",
  ]);
  expect(document.clusters).toEqual([["raid", "it"]]);
  expect(codesOf(document)).toEqual(["misplaced-mention", "self-relation"]);
});
