import {
  type Edge,
  EreError,
  type InputFile,
  type Mention,
  type MentionKind,
  type Problem,
  type Span,
} from "@erekit/ere-types";
import type { XmlElement } from "@rgrove/parse-xml";
import { baseName } from "../text/files.ts";
import { joinTokens } from "../text/tokens.ts";
import { child, children, readXml } from "../text/xml.ts";
import type { Marked } from "../timeml/link-document.ts";

/** What a corpus makes of a markable. */
export interface Markable extends Pick<Mention, "id" | "status"> {
  readonly kind: MentionKind;
  readonly isDocumentDate?: boolean;
}

export interface Cat extends Marked {
  /** The ids of each mention's tokens. */
  readonly anchors: ReadonlyMap<string, readonly string[]>;
  /** The links of one element name, with `relType` as the label. */
  readonly links: (name: string) => Edge[];
}

/** Versions of the CAT tool name the attribute differently. */
export const idOf = (element: XmlElement | undefined): string =>
  element?.attributes.t_id ?? element?.attributes.m_id ?? element?.attributes.id ?? "(none)";

/** A document's id is the name that it was annotated under, less `.xml`. */
export const documentId = (name: string): string => baseName(name).replace(/(\.xml)+$/i, "");

/** How one corpus uses the tool, in which every project names its own elements. */
interface Usage {
  /** Picks the markables that are mentions. */
  readonly classify: (element: XmlElement) => Markable | undefined;
  /** The names of the relations that are read. */
  readonly links: readonly string[];
}

/** Reads the stand-off XML of the CAT annotation tool. */
export async function parseCat(file: InputFile, usage: Usage): Promise<Cat> {
  const root = await readXml(file, "Document");
  requireUsage(root, usage, file.path);
  const tokenElements = children(root, "token");
  const words: string[][] = [];
  tokenElements.forEach((token, index) => {
    if (index === 0 || token.attributes.sentence !== tokenElements[index - 1]?.attributes.sentence)
      words.push([]);
    words.at(-1)?.push(token.text.trim());
  });
  const { text, sentences, tokens } = joinTokens(words);
  const spanOf = new Map(tokenElements.map((token, index) => [idOf(token), tokens[index]]));

  const mentions: Mention[] = [];
  const problems: Problem[] = [];
  const offTextTimes = new Map<string, string>();
  const anchors = new Map<string, string[]>();
  const ids = new Map<string, string>();
  let date: string | undefined;
  for (const element of children(child(root, "Markables"))) {
    const markable = usage.classify(element);
    if (!markable) continue;
    const { isDocumentDate, id, kind, status } = markable;
    const value = kind === "time" ? element.attributes.value : undefined;
    const anchored = children(element, "token_anchor").map(idOf);
    ids.set(idOf(element), id);
    if (isDocumentDate && value) date ??= value;
    if (anchored.length === 0) {
      // An event with no tokens is the name of a cross-document instance, not a mention.
      if (kind === "time") offTextTimes.set(id, value ?? "");
      continue;
    }
    const parts = joinNeighbours(anchored.map((token) => spanOf.get(token)));
    const [start, end] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
    if (start === end) {
      problems.push({
        code: "misplaced-mention",
        message: `Skipped ${element.name} ${idOf(element)}: the text lacks its tokens, ${anchored.join(", ")}.`,
      });
      continue;
    }
    anchors.set(id, anchored);
    mentions.push({
      id,
      kind,
      start,
      end,
      text: text.slice(start, end),
      ...(parts.length > 1 && { parts }),
      ...(value && { value }),
      ...(status && { status }),
    });
  }

  const endOf = (link: XmlElement, end: string): string => {
    const id = idOf(child(link, end));
    return ids.get(id) ?? id;
  };
  const links = (name: string): Edge[] =>
    children(child(root, "Relations"), name).map((link) => ({
      source: endOf(link, "source"),
      label: link.attributes.relType ?? link.attributes.reltype ?? "",
      target: endOf(link, "target"),
    }));
  const id = documentId(root.attributes.doc_name ?? file.path);
  return { id, text, date, sentences, mentions, offTextTimes, problems, anchors, links };
}

/** Another corpus's file would pass for one with no events, or for one whose events are all unrelated. */
function requireUsage(root: XmlElement, { classify, links }: Usage, path: string): void {
  const [markables, relations] = [children(child(root, "Markables")), children(child(root, "Relations"))];
  const strangers = [
    ...(markables.some((one) => classify(one)?.kind === "event")
      ? []
      : markables.filter((one) => !classify(one))),
    ...(relations.some(({ name }) => links.includes(name)) ? [] : relations),
  ];
  if (strangers.length === 0) return;
  const names = [...new Set(strangers.map(({ name }) => `<${name}>`))].join(", ");
  throw new EreError(
    "input",
    `${path} is CAT XML of another corpus, such as MEANTIME or ECB+: it has ${names}. Only EventStoryLine's and Causal-TimeBank's are read. Convert it to TimeML, brat or JSON Lines.`,
  );
}

/** The unbroken stretches that some tokens make up; none if a token is missing. */
function joinNeighbours(tokens: readonly (Span | undefined)[]): Span[] {
  if (!tokens.every((token) => token !== undefined)) return [];
  const parts: Span[] = [];
  for (const token of tokens.toSorted((a, b) => a.start - b.start)) {
    const last = parts.at(-1);
    if (last && token.start <= last.end + 1) parts[parts.length - 1] = { start: last.start, end: token.end };
    else parts.push(token);
  }
  return parts;
}
