import type { InputFile, Reader } from "@erekit/ere-types";
import type { XmlElement } from "@rgrove/parse-xml";
import { idOf, type Markable, parseCat } from "../cat/parse-cat.ts";
import { causalTimeBankScheme as scheme } from "../schemes/causal-timebank.ts";
import { stem, wholeText } from "../text/files.ts";
import { rootName } from "../text/xml.ts";
import { eventStatus } from "../timeml/event-status.ts";
import { linkDocument } from "../timeml/link-document.ts";
import { TIMEML_INVERSES as inverses, parseTimeMl } from "../timeml/parse-timeml.ts";
import ids from "./ids.json" with { type: "json" };

const isInline = ({ path }: InputFile): boolean => !/\.xml$/i.test(path);

export const causalTimeBank: Reader = {
  name: "causal-timebank",
  description: "Causal-TimeBank, as CAT XML or as TimeML with CLINKs",
  async recognizes(head, file) {
    const root = rootName(head);
    if (root === "Document") return /<(token|TIMEX3|EVENT)\b[^>]*\sid=/.test(head);
    return root === "TimeML" && isOwnTimeMl(file);
  },

  /** The corpus has each document in both forms. Given both, the CAT one is read, since it has sentences. */
  async companions(file, given) {
    if (isInline(file)) return [];
    const twins: InputFile[] = [];
    for (const other of given.get(stem(file.path)) ?? []) {
      if (isInline(other) && (await isOwnTimeMl(other))) twins.push(other);
    }
    return twins;
  },

  async *read(file) {
    const place = file.path;
    if (rootName((await wholeText(file)).trimStart()) === "TimeML") {
      const marked = await parseTimeMl(file);
      yield linkDocument(marked, { scheme, links: marked.links, inverses, place });
      return;
    }
    const marked = await parseCat(file, { classify, links: ["TLINK", "CLINK"] });
    const causal = marked.links("CLINK").map((link) => ({ ...link, label: "CAUSES" }));
    yield linkDocument(marked, {
      scheme,
      links: { temporal: marked.links("TLINK"), causal },
      inverses,
      place,
    });
  },
};

/** Mentions get the ids that they have in the corpus's TimeML form. */
function classify(element: XmlElement): Markable | undefined {
  const { name, attributes } = element;
  if (name === "EVENT") return { id: `ei${idOf(element)}`, kind: "event", ...eventStatus(attributes) };
  if (name !== "TIMEX3") return undefined;
  return {
    id: `t${idOf(element)}`,
    kind: "time",
    isDocumentDate: attributes.functionInDocument === "CREATION_TIME",
  };
}

/**
 * Many of its documents have no CLINK, and share their names with TimeBank's.
 * TimeBank numbers instances apart from events; this corpus gives both one number.
 */
async function isOwnTimeMl(file: InputFile): Promise<boolean> {
  const text = await wholeText(file);
  if (/<(CLINK|C-SIGNAL)\b/.test(text)) return true;
  const numbers = [...text.matchAll(/<MAKEINSTANCE eventID="e(\d+)" eiid="ei(\d+)"/g)];
  return (
    ids.includes(stem(file.path)) &&
    numbers.length > 0 &&
    numbers.every(([, event, instance]) => event === instance)
  );
}
