import type { EventDocument, Mention } from "@erekit/ere-types";

/**
 * A graph from marked text: `{The pump [failed]|key 2024-03-04}` is an event with its phrase. Events are numbered
 * from 1, and links are written `1>2`, or `1>2:0.8` with a confidence.
 */
export function graph(id: string, marked: string, links = ""): EventDocument {
  const mentions: Mention[] = [];
  let text = "";
  for (const [plain, before, trigger = "", after, notes = ""] of marked.matchAll(
    /\{(.*?)\[(.*?)\](.*?)(?:\|(.*?))?\}|[^{]+/gs,
  )) {
    if (before === undefined) {
      text += plain;
      continue;
    }
    const [start, words] = [text.length, notes.split(" ")];
    const [when, status] = [
      words.find((word) => /\d/.test(word)),
      (["negated", "hypothetical"] as const).find((word) => words.includes(word)),
    ];
    text += before + trigger + after;
    mentions.push({
      ...{ id: String(mentions.length + 1), kind: "event", text: trigger },
      ...{ start: start + before.length, end: start + before.length + trigger.length },
      phrase: { start, end: text.length },
      ...(when && { when }),
      ...(status && { status }),
      ...(words.includes("key") && { key: true }),
    });
  }
  const relations = [...links.matchAll(/(\d+)([<>])(\d+)(?::([\d.]+))?/g)].map(
    ([, source = "", sign, target = "", confidence]) => ({
      source,
      label: sign === ">" ? "CAUSE" : "BEFORE",
      target,
      ...(confidence && { confidence: Number(confidence) }),
    }),
  );
  return { version: 1, id, text, scheme: "maven-ere", mentions, relations };
}
