import {
  byPosition,
  checkLimits,
  type Edge,
  type EventDocument,
  hasLabel,
  type Mention,
  type Pair,
  type Problem,
  type Scheme,
  type Span,
} from "@erekit/ere-types";
import { dropFaulty } from "../drop-faulty.ts";

/** What the TimeML family of corpora has in common, whether it is written inline or as CAT XML. */
export interface Marked {
  readonly id: string;
  readonly text: string;
  readonly date?: string | undefined;
  readonly sentences?: readonly Span[];
  readonly mentions: readonly Mention[];
  /** The values, by id, of times that have no words in the text, such as the document's date. */
  readonly offTextTimes: ReadonlyMap<string, string>;
  readonly problems: readonly Problem[];
}

export interface Linking {
  readonly scheme: Scheme;
  /** By task, with the labels of the file. */
  readonly links: Readonly<Record<string, readonly Edge[]>>;
  /** The file's labels that the scheme keeps under another name, from the same end or from the other. */
  readonly synonyms?: Readonly<Record<string, string>>;
  readonly inverses: Readonly<Record<string, string>>;
  readonly place: string;
}

/** Annotators looked at the pair and found no order, as in TimeBank-Dense. */
const VAGUE = ["VAGUE", "NONE"];

/** Joins mentions and links. Annotators chose which pairs to give a TLINK, so only those count as judged. */
export function linkDocument(marked: Marked, linking: Linking): EventDocument {
  const { offTextTimes, problems: earlier, mentions, id, text, date, sentences } = marked;
  const { scheme } = linking;
  checkLimits({ characters: text.length, mentions: mentions.length }, linking.place);

  const problems = [...earlier];
  if (date && !isIsoDate(date)) {
    problems.push({
      code: "unreadable-date",
      message: `Skipped the document's date, "${date}": it is not written as 2024-01-31.`,
    });
  }
  const relations: Edge[] = [];
  const offTextLinks: Edge[] = [];
  for (const task of scheme.tasks) {
    for (const link of linking.links[task.name] ?? []) {
      const written = link.label.toUpperCase();
      const inverse = linking.inverses[written];
      const edge = inverse
        ? { source: link.target, label: inverse, target: link.source }
        : { ...link, label: linking.synonyms?.[written] ?? written };
      const isVague = task.name === "temporal" && VAGUE.includes(written);
      if (!isVague && !hasLabel(task, edge.label)) {
        const message = `Skipped the link from ${link.source} to ${link.target}: "${link.label}" is not a ${task.name} label of ${scheme.name}.`;
        problems.push({ code: "unknown-label", message });
      } else if (offTextTimes.has(edge.source) || offTextTimes.has(edge.target)) offTextLinks.push(edge);
      else relations.push(edge);
    }
  }

  const document = dropFaulty({
    version: 1,
    id,
    text,
    scheme: scheme.name,
    date: isIsoDate(date) ? date : undefined,
    sentences,
    mentions: mentions.toSorted(byPosition),
    relations,
    problems,
    meta:
      offTextLinks.length > 0 ? { offTextTimes: Object.fromEntries(offTextTimes), offTextLinks } : undefined,
  });
  const temporal = new Set(
    scheme.tasks.find(({ name }) => name === "temporal")?.labels.map(({ name }) => name),
  );
  const { mentions: sound, relations: kept = [], ...bare } = document;
  const judged = kept.filter(({ label }) => temporal.has(label) || VAGUE.includes(label));
  // A time tagger writes TimeML too. With no event and no link, a file says nothing of either.
  const isAnnotated = kept.length > 0 || mentions.some(({ kind }) => kind === "event");
  if (!isAnnotated)
    return mentions.length > 0
      ? { ...bare, mentions: sound, annotated: { tasks: [], kinds: ["time"] } }
      : bare;
  return {
    ...document,
    relations: kept.filter(({ label }) => !VAGUE.includes(label)),
    annotated: {
      tasks: scheme.tasks.map(({ name }) => name),
      kinds: ["event", "time"],
      pairs: { temporal: judged.map(({ source, target }): Pair => [source, target]) },
    },
  };
}

/** A year, month or day as ISO 8601 writes it, with any time of day after it. */
function isIsoDate(value: string | undefined): boolean {
  return /^\d{4}(-\d\d(-\d\d([T ].*)?)?)?$/.test(value ?? "");
}
