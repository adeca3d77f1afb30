import { type Edge, lettersOf, type Problem } from "@erekit/ere-types";
import {
  ALIAS,
  NOTHING,
  type ParseOptions,
  quote,
  readChain,
  unknownLabel,
  unreadable,
  withoutTriggers,
} from "./answer-parts.ts";

export const COREFERENCE_HEADING = "same as";
export const CHAINS_HEADING = "chains";

export interface ParsedAnswer {
  /** In the answer's order, each once. */
  readonly claims: readonly { readonly label: string; readonly target: string }[];
  readonly coreferent: readonly string[];
  readonly chains: readonly (readonly Edge[])[];
  /** Everything that could not be used. */
  readonly problems: readonly Problem[];
}

interface Section {
  /** Folded; empty before the first heading. */
  readonly heading: string;
  readonly body: string;
}

const UNCLOSED_AT_END = /<[^<>\n]*$/;
const COREFERENCE_HEADINGS = [COREFERENCE_HEADING, "Coreference information"].map(lettersOf);
const CHAINS_HEADINGS = [CHAINS_HEADING, "Relevant reasoning information"].map(lettersOf);

/** Reads our answers and the LLMERE authors', however loosely a model wrote them. Never throws. */
export function parseAnswer(text: string, { labels, aliases }: ParseOptions): ParsedAnswer {
  const claims = new Map<string, { label: string; target: string }>();
  const coreferent = new Set<string>();
  const chains: Edge[][] = [];
  const problems: Problem[] = [];

  const resolve = (alias: string): string[] => {
    const id = aliases.get(alias.toLowerCase());
    if (id === undefined) problems.push({ code: "unknown-alias", message: `${alias} is not a candidate` });
    return id === undefined ? [] : [id];
  };
  const idsIn = (body: string): string[] => (body.match(ALIAS) ?? []).flatMap(resolve);

  const bare = withoutTriggers(text);
  const sections = splitSections(bare.replace(UNCLOSED_AT_END, ""), labels);
  const answered = new Set<string>();
  let saysNone = false;
  let endsInList = false;

  for (const [at, { heading, body }] of sections.entries()) {
    const isBareList = heading === "" && labels.length === 1 && body.search(ALIAS) >= 0;
    const label = isBareList ? labels[0] : labels.find((name) => lettersOf(name) === heading);
    endsInList = label !== undefined;
    if (label !== undefined) {
      // A blank list is an empty one only if the answer goes on after it.
      if (lettersOf(body) === "" && at < sections.length - 1) answered.add(label);
      for (const item of body.split(/[,;\n]/)) {
        const isReadable = item.search(ALIAS) >= 0 || NOTHING.includes(lettersOf(item));
        if (!isReadable) problems.push({ code: "unreadable-item", message: `${quote(item)} has no id` });
        if (isReadable && lettersOf(item) !== "") answered.add(label);
        for (const target of idsIn(item)) claims.set(`${label} ${target}`, { label, target });
      }
    } else if (COREFERENCE_HEADINGS.includes(heading)) {
      for (const id of idsIn(body)) coreferent.add(id);
    } else if (CHAINS_HEADINGS.includes(heading)) {
      for (const written of body.split(/[;\n]/).filter((chain) => !NOTHING.includes(lettersOf(chain)))) {
        const chain = readChain(written, labels, aliases);
        if (chain) chains.push(chain);
        else problems.push({ code: "unreadable-chain", message: `${quote(written)} is not a chain` });
      }
    } else if (heading !== "") {
      problems.push(unknownLabel(heading, labels));
    } else if (lettersOf(body) === "none") {
      saysNone = true;
    } else if (lettersOf(body) !== "") {
      problems.push({ code: "stray-text", message: `${quote(body)} is under no label` });
    }
  }

  if (UNCLOSED_AT_END.test(bare)) {
    problems.push({
      code: "cut-off",
      message: "the answer stops inside a mark",
      ...(endsInList && { failed: true }),
    });
  }
  const missing = labels.filter((label) => !answered.has(label));
  if (answered.size === 0 && !saysNone) problems.push(unreadable(text));
  else if (answered.size > 0 && missing.length > 0 && !problems.some(({ failed }) => failed)) {
    const message = `${quote(text)} leaves out ${missing.join(", ")}`;
    problems.push({ code: "missing-list", message, failed: true });
  }
  return { claims: [...claims.values()], coreferent: [...coreferent], chains, problems };
}

/** A heading is a label anywhere, or any words that open a line or follow a semicolon, before a colon. */
function splitSections(text: string, labels: readonly string[]): Section[] {
  const sections: Section[] = [];
  let heading = "";
  let start = 0;
  for (const match of text.matchAll(/(?<=^|[,;:\n])([^,;:\n]*):/g)) {
    const words = match[1] ?? "";
    const label = trailingLabel(words, labels);
    const opensSegment = !",:".includes(text[match.index - 1] ?? "\n") && words.search(ALIAS) < 0;
    if (!label && !opensSegment) continue;
    sections.push({ heading, body: text.slice(start, match.index + (label?.index ?? 0)) });
    heading = lettersOf(label?.name ?? words);
    start = match.index + match[0].length;
  }
  return [...sections, { heading, body: text.slice(start) }];
}

/** The label that ends these words, if nothing but a finished item comes before it. */
function trailingLabel(
  words: string,
  labels: readonly string[],
): { name: string; index: number } | undefined {
  const index = /^.*\b(?:[et]\d+|none)\b/i.exec(words)?.[0].length ?? 0;
  const name = labels.find((label) => lettersOf(label) === lettersOf(words.slice(index)));
  return name === undefined ? undefined : { name, index };
}
