import type { Edge, Problem } from "@erekit/ere-types";

export const COREFERENCE_HEADING = "same as";
export const CHAINS_HEADING = "chains";

export interface ParseOptions {
  readonly labels: readonly string[];
  /** From each alias that may be named, such as `e7`, to its mention's id. */
  readonly aliases: ReadonlyMap<string, string>;
}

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

const ALIAS = /\b[et]\d+\b/gi;
const BRACKETED = /<\s*([et]\d+)\b[^<>\n]*>|<[^<>\n]*?\b([et]\d+)\s*>/gi;
const UNCLOSED_AT_END = /<[^<>\n]*$/;
const COREFERENCE_HEADINGS = [COREFERENCE_HEADING, "Coreference information"].map(fold);
const CHAINS_HEADINGS = [CHAINS_HEADING, "Relevant reasoning information"].map(fold);
const NOTHING = ["", "none"];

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
  let answered = false;
  let endsInList = false;

  for (const { heading, body } of sections) {
    const isBareList = heading === "" && labels.length === 1 && body.search(ALIAS) >= 0;
    const label = isBareList ? labels[0] : labels.find((name) => fold(name) === heading);
    endsInList = label !== undefined;
    if (label !== undefined) {
      for (const item of body.split(/[,;\n]/)) {
        const isReadable = item.search(ALIAS) >= 0 || NOTHING.includes(fold(item));
        if (!isReadable) problems.push({ code: "unreadable-item", message: `${quote(item)} has no id` });
        if (isReadable && fold(item) !== "") answered = true;
        for (const target of idsIn(item)) claims.set(`${label} ${target}`, { label, target });
      }
    } else if (COREFERENCE_HEADINGS.includes(heading)) {
      for (const id of idsIn(body)) coreferent.add(id);
    } else if (CHAINS_HEADINGS.includes(heading)) {
      for (const written of body.split(/[;\n]/).filter((chain) => !NOTHING.includes(fold(chain)))) {
        const chain = readChain(written, labels, aliases);
        if (chain) chains.push(chain);
        else problems.push({ code: "unreadable-chain", message: `${quote(written)} is not a chain` });
      }
    } else if (heading !== "") {
      problems.push(unknownLabel(heading, labels));
    } else if (fold(body) === "none") {
      answered = true;
    } else if (fold(body) !== "") {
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
  if (!answered) problems.push(unreadable(text));
  return { claims: [...claims.values()], coreferent: [...coreferent], chains, problems };
}

/** Reads an answer that names labels, after a heading or not. */
export function parseLabels(
  text: string,
  heading: string,
  labels: readonly string[],
): { labels: string[]; problems: Problem[] } {
  const [line = ""] = text.trim().split("\n");
  const items = line
    .split(/[,;:]/)
    .filter((item, at) => fold(item) !== "" && (at > 0 || fold(item) !== heading));
  const named = labels.filter((label) => items.some((item) => fold(item) === fold(label)));
  const strays = items.filter((item) => ![...NOTHING, ...named.map(fold)].includes(fold(item)));
  const problems: Problem[] = strays.map((item) => unknownLabel(item.trim(), labels));
  return { labels: named, problems: items.length > strays.length ? problems : [unreadable(text)] };
}

/** Reads an answer that gives a relation on each line, as `e1 cause e4`. */
export function parseTriples(
  text: string,
  { labels, aliases }: ParseOptions,
): { edges: Edge[]; problems: Problem[] } {
  const lines = withoutTriggers(text)
    .split(/[;\n]/)
    .filter((line) => fold(line) !== "");
  const chains = lines.map((line) => (fold(line) === "none" ? [] : readChain(line, labels, aliases)));
  if (!chains.some(Boolean)) return { edges: [], problems: [unreadable(text)] };
  const problems = lines.flatMap((line, at) =>
    chains[at]
      ? []
      : [{ code: "unreadable-item", message: `${quote(line)} is not a relation between marked mentions` }],
  );
  return { edges: chains.flatMap((chain) => chain ?? []), problems };
}

/** Triggers go first, since one may hold any separator. */
function withoutTriggers(text: string): string {
  return text.replace(BRACKETED, (_, first?: string, last?: string) => ` ${first ?? last} `).trimEnd();
}

function unreadable(text: string): Problem {
  return { code: "unreadable-answer", message: `${quote(text)} answers nothing`, failed: true };
}

function unknownLabel(written: string, labels: readonly string[]): Problem {
  return { code: "unknown-label", message: `"${written}" is not one of ${labels.join(", ")}` };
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
    heading = fold(label?.name ?? words);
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
  const name = labels.find((label) => fold(label) === fold(words.slice(index)));
  return name === undefined ? undefined : { name, index };
}

/** Takes `a cause b cause c` and `a causes b, b causes c` alike. */
export function readChain(
  written: string,
  labels: readonly string[],
  aliases: ReadonlyMap<string, string>,
): Edge[] | undefined {
  const ids = (written.match(ALIAS) ?? []).map((alias) => aliases.get(alias.toLowerCase()));
  const between = written.split(ALIAS).slice(1);
  const chain: Edge[] = [];
  for (const [index, target] of ids.slice(1).entries()) {
    const source = ids[index];
    if (source === undefined || target === undefined) return undefined;
    if (source === target) continue;
    // One label may hold another, as IBEFORE holds BEFORE.
    const [label] = labels
      .filter((name) => fold(between[index] ?? "").includes(fold(name)))
      .sort((a, b) => b.length - a.length);
    if (label === undefined) return undefined;
    chain.push({ source, label, target });
  }
  return chain.length > 0 ? chain : undefined;
}

/** Ignores case, spacing, punctuation and Markdown. */
function fold(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function quote(text: string): string {
  const trimmed = text.trim();
  return JSON.stringify(trimmed.length > 80 ? `${trimmed.slice(0, 80)}…` : trimmed);
}
