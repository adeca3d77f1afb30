import type { EventDocument } from "@erekit/ere-types";
import { WIDTH, WORDS } from "./made-up-corpus.ts";

/** A document by word numbers, with as many links as the sparser corpora have. */
function outline({ text, mentions = [] }: EventDocument) {
  const events = mentions.map(({ start }) => start / WIDTH);
  const links = events.slice(1).map((event, index) => [events[index], event] as const);
  const each = (write: (a: number | undefined, b: number) => string) =>
    links.map(([a, b]) => write(a, b)).join("\n");
  return { words: text.split(" "), events, each };
}

function timeml(document: EventDocument): string {
  const { words, events, each } = outline(document);
  const marked = words.map((word, at) =>
    events.includes(at) ? `<EVENT eid="e${at}">${word}</EVENT>` : word,
  );
  return `<TimeML><TEXT>${marked.join(" ")}</TEXT>
${events.map((at) => `<MAKEINSTANCE eiid="ei${at}" eventID="e${at}" polarity="POS"/>`).join("\n")}
${each((a, b) => `<TLINK eventInstanceID="ei${a}" relatedToEventInstance="ei${b}" relType="BEFORE"/>`)}</TimeML>`;
}

function cat(document: EventDocument, event: string, token: string, mark: string): string {
  const { words, events, each } = outline(document);
  return `<Document doc_name="${document.id}">
${words.map((word, at) => `<token ${token}="${at}" sentence="${Math.floor(at / WORDS)}">${word}</token>`).join("\n")}
<Markables>${events.map((at) => `<${event} ${mark}="${at}"><token_anchor ${token}="${at}"/></${event}>`).join("\n")}</Markables>
<Relations>${each((a, b) => `<TLINK relType="BEFORE"><source ${mark}="${a}"/><target ${mark}="${b}"/></TLINK>`)}</Relations></Document>`;
}

function hieve(document: EventDocument): string {
  const { words, events, each } = outline(document);
  const event = (at: number) =>
    `<EventMentionInfo><ID>${at}</ID><AnchorText>${words[at]}</AnchorText><Position>${at * WIDTH}</Position></EventMentionInfo>`;
  const link = (b: number) =>
    `<HierarchyRelationInfo><SuperEventID>${events[Math.floor(b / 32)]}</SuperEventID><SubEventID>${b}</SubEventID><Type>SuperSub</Type></HierarchyRelationInfo>`;
  return `<ArticleInfo><Text>${document.text}</Text><Events>${events.map(event).join("\n")}</Events><Relations>${each((_, b) => link(b))}</Relations></ArticleInfo>`;
}

function conll(document: EventDocument): string {
  const { words, events } = outline(document);
  const line = (word: string, at: number) =>
    `d 0 ${at % WORDS} ${word} ${events.includes(at) ? `(${at % 5})` : "-"}\n${at % WORDS === WORDS - 1 ? "\n" : ""}`;
  return `#begin document (${document.id});\n${words.map(line).join("")}#end document\n`;
}

/** For each format that we only read, the text that a document adds to each file. */
export const SOURCES: Readonly<Record<string, (document: EventDocument) => Record<string, string>>> = {
  timeml: (document) => ({ [`${document.id}.tml`]: timeml(document) }),
  matres(document) {
    const { words, each } = outline(document);
    const pairs = each((a = 0, b) => [document.id, words[a], words[b], a, b, "BEFORE"].join("\t"));
    return { [`${document.id}.tml`]: timeml(document), "pairs.txt": `${pairs}\n` };
  },
  hieve: (document) => ({ [`${document.id}.xml`]: hieve(document) }),
  "causal-timebank": (document) => ({ [`${document.id}.xml`]: cat(document, "EVENT", "id", "id") }),
  "event-story-line": (document) => ({
    [`${document.id}.xml`]: cat(document, "ACTION_OCCURRENCE", "t_id", "m_id"),
    [`${document.id}.tab`]: outline(document).each((a, b) => `${a}\t${b}\tPRECONDITION`),
  }),
  field({ id, text, mentions = [], relations = [] }) {
    const events = mentions.map(({ id, start, end }) => ({ id, start, end, phrase: [start, end] }));
    const pairs = (wanted: string) =>
      relations.flatMap(({ source, label, target }) => (label === wanted ? [[source, target]] : []));
    const links = {
      cause: pairs("CAUSE"),
      enable: pairs("PRECONDITION"),
      part: pairs("SUBEVENT"),
      order: pairs("BEFORE"),
    };
    return { "all.jsonl": `${JSON.stringify({ id, text, events, ...links })}\n` };
  },
  conll: (document) => ({ "all.conll": conll(document) }),
};
