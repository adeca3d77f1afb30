import {
  type EventDocument,
  eventNamer,
  type Mention,
  type MentionKind,
  type Scheme,
  type Status,
  selectTasks,
} from "@erekit/ere-types";
import { type EventLink, type EventView, type TimelineRow, viewGraph, viewLinks } from "@erekit/extract";
import { schemeOf, toScheme } from "@erekit/formats";
import { nameEvent } from "@erekit/questions";

export interface GraphOptions {
  /** Default: the document's own. */
  readonly scheme?: Scheme | undefined;
  /** Only these tasks' links. Order, dates and coreference still come from all. */
  readonly tasks?: readonly string[] | undefined;
  /** With `false`, the links that follow from others are left out. */
  readonly implied?: boolean | undefined;
}

/** An event, however often it is mentioned, or a time. */
export type NodeAttributes = {
  kind: MentionKind;
  /** The words and place of its first mention. */
  text: string;
  start: number;
  end: number;
  /** Ids, in text order. */
  mentions: string[];
  /** The few words that say who or what, if a mention has them. */
  phrase?: string;
  /** It is one of the few events that a short summary keeps. */
  key?: true;
  clause?: string;
  status?: Status;
  /** Its row in the timeline, from 1, if its order against some other event is known. */
  order?: number;
  /** The rows of the nearest events known to start no later. */
  after?: number[];
  /** It starts with the event in the row before. */
  withPrevious?: boolean;
  /** The value of a time, or when an event starts. */
  date?: string;
  /** The text's own words for that date, if a time gives it. */
  when?: string;
};

export type LinkAttributes = {
  label: string;
  task: string;
  standing: EventLink["standing"];
  confidence?: number;
  /** The model's sentence. */
  rationale?: string;
};

export interface EventGraph {
  /** By the id of the first mention: events in the timeline's order, then times. */
  readonly nodes: ReadonlyMap<string, NodeAttributes>;
  readonly links: readonly { source: string; target: string; attributes: LinkAttributes }[];
  /** By a plural phrase, how much of the document it does not hold. */
  readonly losses: Readonly<Record<string, number>>;
}

/** The graph that every export writes. */
export function eventGraph(given: EventDocument, options: GraphOptions): EventGraph {
  const scheme = schemeOf(given, options.scheme);
  const document = toScheme(given, scheme);
  const { timeline, unordered, unrealised } = viewGraph(document, scheme);
  const times = (document.mentions ?? []).filter(({ kind }) => kind === "time");
  const events = [...timeline, ...unordered, ...unrealised].map((view) => eventNode(view, document));
  const all = [...events, ...times.map(timeNode)];
  const nodes = new Map(all.map((node) => [node.mentions[0] as string, node]));
  const eventOf = eventNamer(document.clusters ?? []);
  const keys = new Map([...nodes.keys()].reverse().map((key) => [eventOf(key), key]));

  const wanted = new Set(selectTasks(scheme, options.tasks).map(({ name }) => name));
  const found = viewLinks(document, scheme);
  const asked = found.filter(({ task }) => wanted.has(task));
  const kept = asked.filter(({ standing }) => options.implied !== false || standing !== "implied");
  const links = kept.map(({ source, target, label, task, standing, confidence, relations }) => {
    const rationale = relations.find((relation) => relation.rationale?.text)?.rationale?.text;
    const attributes = defined({ label, task, standing, confidence, rationale });
    return { source: keys.get(source) as string, target: keys.get(target) as string, attributes };
  });

  const placed = found.reduce((sum, { relations }) => sum + relations.length, 0);
  const isDerived = ({ relations }: EventLink): boolean =>
    relations.some(({ rationale }) => rationale?.chain?.length || rationale?.coreference?.length);
  const losses = {
    "relations with a label that is no link": (document.relations?.length ?? 0) - placed,
    "links that follow from others": asked.length - kept.length,
    "chains and coreferent mentions of rationales": kept.filter(isDerived).length,
    "documents with no event or time": Number(nodes.size === 0),
    "documents' notices of failed work, where a missing link means nothing": Number(
      document.problems?.some(({ failed }) => failed) ?? false,
    ),
  };
  return { nodes, links, losses };
}

function eventNode(view: EventView | TimelineRow, document: EventDocument): NodeAttributes {
  const { mentions, clause, status, when, time } = view;
  const { text, start, end } = mentions[0] as Mention;
  const { mention, phrase } = nameEvent(document, view);
  return defined({
    kind: "event",
    text,
    start,
    end,
    mentions: mentions.map(({ id }) => id),
    phrase: mentions.some((one) => one.id === mention && one.phrase) ? phrase : undefined,
    key: mentions.find(({ key }) => key)?.key,
    clause: `${clause.before}${clause.trigger}${clause.after}`,
    status,
    ...("after" in view && { order: view.number, after: [...view.after], withPrevious: view.withPrevious }),
    // A time may give a range, of which `when` is only the start.
    date: time?.value?.startsWith(`${when}/`) ? time.value : when,
    when: time?.text,
  });
}

const timeNode = ({ id, text, start, end, value }: Mention): NodeAttributes =>
  defined({ kind: "time", text, start, end, mentions: [id], date: value });

const defined = <const T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
