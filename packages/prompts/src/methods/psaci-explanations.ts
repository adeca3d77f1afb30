import { byPosition, type EventDocument, type Mention, type Rationale } from "@erekit/ere-types";
import { readChain } from "../answer-parts.ts";
import { aliasesOf, type Named } from "../focal/answers.ts";
import type { FocalQuestion } from "../focal/questions.ts";
import { defuse, type Marked } from "../marks.ts";

/** In characters: how far apart two mentions may be for one quotation to hold both, and else what is quoted around each. */
const EVIDENCE = { together: 120, around: 30 };

/**
 * The line that explains a link: `e2: sentence (e0 cause e1 cause e2)`. The sentence is the relation's
 * own, if a teacher model wrote one that passed its check, and otherwise quotes the evidence.
 */
export function writeExplanation(
  { other, relation }: Named,
  chain: string | undefined,
  document: EventDocument,
): string {
  const mentionOf = (id: string): Mention => document.mentions?.find((one) => one.id === id) as Mention;
  const [source, target] = [mentionOf(relation.source), mentionOf(relation.target)];
  const sentence =
    (relation.rationale?.verified ? relation.rationale.text : undefined) ??
    `${source.text} leads to ${target.text}, as in ${quoteEvidence(document.text, source, target)}.`;
  return `${other.alias}: ${defuse(sentence).replace(/\s+/g, " ").trim()}${chain ? ` (${chain})` : ""}`;
}

function quoteEvidence(text: string, ...ends: [Mention, Mention]): string {
  const [first, last] = ends.sort(byPosition);
  const around = ({ start, end }: Mention): string => {
    const before = text.slice(Math.max(0, start - EVIDENCE.around), start);
    const after = text.slice(end, end + EVIDENCE.around);
    return before.replace(/^\S*\s*/, "") + text.slice(start, end) + after.replace(/\s*\S*$/, "");
  };
  const quoted =
    last.start - first.end <= EVIDENCE.together
      ? [text.slice(first.start, Math.max(first.end, last.end))]
      : [around(first), around(last)];
  return quoted.map((words) => `"${words.replace(/["“”]/g, "'")}"`).join(" and ");
}

const EXPLANATION = /^[^\p{L}\p{N}\n]*(?:\d+\.\s*)?([et]\d+)\b[^:\n]*:[ *]*(.*)$/gimu;
const CHAIN_AT_END = /\s*\(([et]\d+ [^()]+ [et]\d+)\)\W*$/i;

/** Takes the lines of explanation out of an answer, and gives them by the alias that each is about. */
export function readExplanations(
  text: string,
  { task, focal, candidates }: FocalQuestion,
): { rest: string; explanations: Map<string, Rationale> } {
  const marked = [focal, ...candidates];
  const labels = task.labels.map(({ name }) => name);
  const explanations = new Map<string, Rationale>();
  const rest = text.replace(EXPLANATION, (_, alias: string, line: string) => {
    const chain = readChain(CHAIN_AT_END.exec(line)?.[1] ?? "", labels, aliasesOf(marked));
    const sentence = withoutAliases(chain ? line.replace(CHAIN_AT_END, "") : line, marked).trim();
    if (sentence)
      explanations.set(alias.toLowerCase(), { text: sentence, ...(chain && { chain }), verified: false });
    return "";
  });
  return { rest, explanations };
}

/** Aliases mean nothing outside their question, so a reader gets the words. */
function withoutAliases(sentence: string, marked: readonly Marked[]): string {
  return sentence
    .replace(/<\s*([^<>]*?)\s*\b[et]\d+>/gi, "$1")
    .replace(/\b([et]\d+)\b ?/g, (written: string, alias: string, at: number, whole: string) => {
      const words = marked.find((one) => one.alias === alias)?.mention.text;
      if (words === undefined) return written;
      return whole.startsWith(words, at + written.length) ? "" : written.replace(alias, () => words);
    });
}
