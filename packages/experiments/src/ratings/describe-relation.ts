import type { Edge, EventDocument, Mention, Relation, Scheme, Span } from "@erekit/ere-types";
import { sentenceAround } from "@erekit/extract";

/** What a rater reads. Nothing in it names the model, its confidence or the verdict of our own check. */
export interface Description {
  /** The sentences of every event that is named. */
  readonly evidence: string;
  readonly claim: string;
  readonly rationale: string;
}

/** Characters on each side of a mention, should its sentence be longer. */
const REACH = 400;

export const hasRationale = ({ rationale }: Relation): boolean =>
  Boolean(rationale?.text?.trim() || rationale?.chain?.length || rationale?.coreference?.length);

export function describeRelation(relation: Relation, document: EventDocument, scheme: Scheme): Description {
  const { source, target, label, rationale } = relation;
  const mentions = new Map(document.mentions?.map((mention) => [mention.id, mention]));
  const letters = new Map([
    [target, "B"],
    [source, "A"],
  ]);
  const named = new Set<Mention>();
  function name(id: string): string {
    const mention = mentions.get(id);
    if (mention) named.add(mention);
    return `"${mention?.text ?? id}"${letters.has(id) ? ` (${letters.get(id)})` : ""}`;
  }
  const say = (edge: Edge): string => `${name(edge.source)} ${edge.label} ${name(edge.target)}`;

  const meaning = scheme.tasks.flatMap(({ labels }) => labels).find((one) => one.name === label)?.description;
  const claim = meaning ? `${say(relation)}: ${meaning}.` : say(relation);
  function sameAs(id: string): string {
    const cluster = document.clusters?.find((ids) => ids.includes(id));
    const end = [source, target].find((one) => cluster?.includes(one));
    return `${name(id)} is the same event as ${end === undefined ? "one of them" : name(end)}.`;
  }
  const { text, chain = [], coreference = [] } = rationale ?? { verified: false };
  const reasons = text?.trim()
    ? [text]
    : [
        ...(chain.length > 0 ? [`It follows from: ${chain.map(say).join(", and ")}.`] : []),
        ...coreference.map(sameAs),
      ];
  const evidence = quote([...named], letters, document.text);
  return { evidence: oneLine(evidence), claim: oneLine(claim), rationale: oneLine(reasons.join(" ")) };
}

const oneLine = (text: string): string =>
  text
    .replace(/\p{Cs}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Their sentences, each once, with the mentions in brackets. */
function quote(mentions: readonly Mention[], letters: ReadonlyMap<string, string>, text: string): string {
  const stretches: Span[] = [];
  for (const span of mentions
    .map((one) => sentenceAround(one, text, REACH))
    .sort((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (!last || text.slice(last.end, span.start).trim()) stretches.push(span);
    else stretches.splice(-1, 1, { start: last.start, end: Math.max(last.end, span.end) });
  }
  const marks = [
    ...mentions.map(({ end }) => ({ at: end, mark: "]" })),
    ...mentions.map(({ id, start }) => ({
      at: start,
      mark: letters.has(id) ? `[${letters.get(id)}: ` : "[",
    })),
  ].sort((a, b) => a.at - b.at);
  const marked = stretches.map(({ start, end }) => {
    const inside = marks.filter(({ at }) => at >= start && at <= end);
    const pieces = inside.map(({ at, mark }, nth) => text.slice(inside[nth - 1]?.at ?? start, at) + mark);
    return pieces.join("") + text.slice(inside.at(-1)?.at, end);
  });
  return marked.join(" … ");
}
