import type { EventDocument, Mention, Relation, Span } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";

const [SENTENCES, WORDS, WIDTH] = [12, 24, 6];

/** The size of a MAVEN-ERE document, with every layer: 288 words, 32 events, 4 times and about 550 relations. */
export function madeUpDocument(seed: number): EventDocument {
  const random = createRandom(["formats", seed]);
  const draw = (length: number, from: string) =>
    Array.from({ length }, () => from[Math.floor(random() * from.length)]).join("");
  const text = Array.from({ length: SENTENCES * WORDS }, () => draw(WIDTH - 1, "aeinorst")).join(" ");
  const words = (first: number, count: number): Span => ({
    start: first * WIDTH,
    end: (first + count) * WIDTH - 1,
  });
  const mentions = Array.from({ length: 36 }, (_, index): Mention => {
    const span = words(index * 8, 1);
    return {
      id: draw(32, "0123456789abcdef"),
      kind: index < 32 ? "event" : "time",
      ...span,
      text: text.slice(span.start, span.end),
    };
  });
  const relations = mentions.flatMap((a, index) =>
    mentions.slice(Math.max(2, index + 1)).flatMap((b): Relation[] => {
      const chances = b.kind === "event" ? { BEFORE: 0.85, PRECONDITION: 0.04 } : { BEFORE: 0.85 };
      return Object.entries(chances).flatMap(([label, chance]) =>
        random() < chance ? [{ source: a.id, label, target: b.id }] : [],
      );
    }),
  );
  const [first = "", second = "", third = ""] = mentions.map(({ id }) => id);
  return {
    version: 1,
    id: `document-${seed}`,
    text,
    scheme: "maven-ere",
    sentences: Array.from({ length: SENTENCES }, (_, index) => words(index * WORDS, WORDS)),
    mentions,
    relations: [
      ...relations.filter(({ source, target }) => target !== third || ![first, second].includes(source)),
      { source: first, label: "SUBEVENT", target: third },
    ],
    clusters: [[first, second]],
  };
}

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
  conll: (document) => ({ "all.conll": conll(document) }),
};
