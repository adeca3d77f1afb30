import {
  type Edge,
  EreError,
  type InputFile,
  type Mention,
  type Problem,
  type Span,
} from "@erekit/ere-types";
import { XmlElement, XmlText } from "@rgrove/parse-xml";
import { stem } from "../text/files.ts";
import { child, children, descendants, readXml } from "../text/xml.ts";
import { eventStatus, isNegated } from "./event-status.ts";
import type { Marked } from "./link-document.ts";

export interface TimeMl extends Marked {
  /** The mention that an event instance belongs to. An unknown id comes back as it is. */
  readonly mentionOf: (instance: string) => string;
  readonly links: { readonly temporal: readonly Edge[]; readonly causal: readonly Edge[] };
}

/** Each pair of inverse TLINK types is kept under one name. */
export const TIMEML_INVERSES = {
  AFTER: "BEFORE",
  IAFTER: "IBEFORE",
  IS_INCLUDED: "INCLUDES",
  BEGUN_BY: "BEGINS",
  ENDED_BY: "ENDS",
  DURING_INV: "DURING",
};

/** An event mention takes the id of its first instance, since links name instances. */
export async function parseTimeMl(file: InputFile): Promise<TimeMl> {
  const root = await readXml(file, "TimeML");
  const elements = descendants(root);
  const all = (name: string) =>
    elements.filter((element) => element.name === name).map(({ attributes }) => attributes);
  // TimeBank 1.2 has no TEXT: its words stand directly in the root.
  const { text, spans } = flatten(child(root, "TEXT") ?? root);
  if (children(root, "TEXT").length > 1)
    throw new EreError("input", `${file.path} has several TEXT elements. Keep one document a file.`);

  const problems: Problem[] = [];
  const instances = all("MAKEINSTANCE");
  const firstInstance = new Map(instances.toReversed().map((instance) => [instance.eventID, instance]));
  // Some AQUAINT files call nearly every event negative, which no text bears out.
  const negated = instances.filter(isNegated).length;
  const hasPolarity = instances.length < 20 || negated < 0.9 * instances.length;
  if (!hasPolarity) {
    const message = `Skipped polarity: ${negated} of ${instances.length} events are marked NEG, which cannot be meant.`;
    problems.push({ code: "implausible-polarity", message });
  }

  const mentions: Mention[] = [];
  const offTextTimes = new Map<string, string>();
  for (const element of elements) {
    const { eid, eiid, tid, value } = element.attributes;
    const span = spans.get(element);
    const words = span && { ...span, text: text.slice(span.start, span.end) };
    if (element.name === "TIMEX3" && tid) {
      if (words) mentions.push({ id: tid, kind: "time", ...words, ...(value && { value }) });
      else offTextTimes.set(tid, value ?? "");
    } else if (element.name === "EVENT" && eid && words) {
      const instance = {
        ...element.attributes,
        ...firstInstance.get(eid),
        ...(!hasPolarity && { polarity: "POS" }),
      };
      mentions.push({
        id: firstInstance.get(eid)?.eiid ?? eiid ?? eid,
        kind: "event",
        ...words,
        ...eventStatus(instance),
      });
    } else if (element.name === "EVENT" || element.name === "TIMEX3") {
      const message = `Skipped ${element.name} "${element.text}": it ${eid ? "has no words inside TEXT" : "has no id"}.`;
      problems.push({ code: "misplaced-mention", message });
    }
  }

  const owners = new Map(instances.map(({ eiid, eventID }) => [eiid, firstInstance.get(eventID)?.eiid]));
  const mentionOf = (instance: string): string => owners.get(instance) ?? instance;
  const edge = (link: Readonly<Record<string, string>>, label: string): Edge => ({
    source: mentionOf(link.eventInstanceID ?? link.timeID ?? "(none)"),
    label,
    target: mentionOf(link.relatedToEventInstance ?? link.relatedToTime ?? "(none)"),
  });
  const timeOf = (role: string): string | undefined =>
    all("TIMEX3").find(({ functionInDocument }) => functionInDocument === role)?.value;
  return {
    id: child(root, "DOCID")?.text.trim() || stem(file.path),
    text,
    date: timeOf("CREATION_TIME") ?? timeOf("PUBLICATION_TIME"),
    mentions,
    offTextTimes,
    problems,
    mentionOf,
    links: {
      temporal: all("TLINK").map((link) => edge(link, link.relType ?? "")),
      causal: all("CLINK").map((link) => edge(link, "CAUSES")),
    },
  };
}

/** The text without its tags, and where each element's words lie, less the spaces around them. */
function flatten(body: XmlElement): { text: string; spans: Map<XmlElement, Span> } {
  let text = "";
  const spans = new Map<XmlElement, Span>();
  const visit = (element: XmlElement): string => {
    const from = text.length;
    let inside = "";
    for (const node of element.children) {
      if (node instanceof XmlElement) inside += visit(node);
      else if (node instanceof XmlText) [text, inside] = [text + node.text, inside + node.text];
    }
    const start = from + inside.length - inside.trimStart().length;
    const end = from + inside.trimEnd().length;
    if (start < end) spans.set(element, { start, end });
    return inside;
  };
  visit(body);
  return { text, spans };
}
