import {
  byPosition,
  checkLimits,
  EreError,
  type EventDocument,
  type InputFile,
  type Mention,
  type Problem,
  type Relation,
} from "@erekit/ere-types";
import type { XmlElement } from "@rgrove/parse-xml";
import { dropFaulty } from "../drop-faulty.ts";
import { hieveScheme } from "../schemes/hieve.ts";
import { stem } from "../text/files.ts";
import { child, children, readXml } from "../text/xml.ts";

const LABELS = new Map([
  ["supersub", "SUBEVENT"],
  ["coref", "COREFERENCE"],
]);

const field = (element: XmlElement, name: string): string => child(element, name)?.text.trim() ?? "";

/** An article as its file has it: direct links only, with coreference as links too. */
export async function readArticle(file: InputFile): Promise<EventDocument> {
  const root = await readXml(file, "ArticleInfo");
  const text = child(root, "Text")?.text;
  if (text === undefined)
    throw new EreError("input", `${file.path}: a HiEve article needs a <Text> element.`);
  const events = children(child(root, "Events"), "EventMentionInfo");
  checkLimits({ characters: text.length, mentions: events.length }, file.path);

  const problems: Problem[] = [];
  const mentions = events.flatMap((event): Mention[] => {
    const [id, words, position] = [field(event, "ID"), field(event, "AnchorText"), field(event, "Position")];
    const start = Number(position);
    if (id && words && /^\d+$/.test(position) && text.startsWith(words, start)) {
      return [{ id, kind: "event", start, end: start + words.length, text: words }];
    }
    problems.push({
      code: "misplaced-mention",
      message: `Skipped event ${id}: the text has no "${words}" at position ${position}.`,
    });
    return [];
  });
  const relations = children(child(root, "Relations"), "HierarchyRelationInfo").flatMap(
    (link): Relation[] => {
      const [source, type, target] = [
        field(link, "SuperEventID"),
        field(link, "Type"),
        field(link, "SubEventID"),
      ];
      const label = LABELS.get(type.toLowerCase());
      if (label) return [{ source, label, target }];
      problems.push({
        code: "unknown-label",
        message: `Skipped ${source} ${type} ${target}: the type is neither SuperSub nor Coref.`,
      });
      return [];
    },
  );
  return dropFaulty({
    version: 1,
    id: stem(file.path),
    text,
    scheme: hieveScheme.name,
    mentions: mentions.sort(byPosition),
    relations,
    annotated: { tasks: ["subevent", "coreference"], kinds: ["event"] },
    problems,
  });
}
