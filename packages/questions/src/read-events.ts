import type { EventDocument, Scheme } from "@erekit/ere-types";
import { type LinkView, viewGraph } from "@erekit/extract";
import { schemeOf } from "@erekit/formats";
import { nameEvent } from "./name-event.ts";
import type { NamedEvent } from "./named-event.ts";

/** EventStoryLine's label for a link whose direction is not known. */
const UNDIRECTED = "LINKED";
const MOST_KEYS = 8;

/** An event of one document, with what the questions need of it. It keeps nothing else of the graph. */
export interface ReadEvent {
  readonly named: NamedEvent;
  readonly trigger: string;
  /** The phrases and triggers of its other mentions. */
  readonly aliases: readonly { readonly phrase: string; readonly trigger: string }[];
  readonly key: boolean;
  /** Its direct causes. */
  readonly causes: Cause[];
}

export interface Cause extends Pick<LinkView, "label" | "confidence"> {
  readonly event: ReadEvent;
}

/** A document's events, earliest first, and then those that did not happen. */
export function readEvents(document: EventDocument, scheme?: Scheme): ReadEvent[] {
  const { timeline, unordered, unrealised, tasks } = viewGraph(document, schemeOf(document, scheme));
  const views = [...timeline, ...unordered, ...unrealised];
  const links = (tasks.find(({ task }) => task === "causal")?.links ?? []).filter(
    ({ label }) => label !== UNDIRECTED,
  );
  const marked = views.filter(({ mentions }) => mentions.some(({ key }) => key)).map(({ number }) => number);

  // Where no event is marked as key, those that the causal links and the text return to most stand in.
  const weights = views.map(({ mentions, status }) => (status === "hypothetical" ? -1 : mentions.length / 2));
  for (const { source, target, confidence = 1 } of links)
    for (const number of [source, target]) weights[number - 1] = (weights[number - 1] ?? 0) + confidence;
  const heaviest = views
    .map(({ number }) => number)
    .sort((a, b) => (weights[b - 1] ?? 0) - (weights[a - 1] ?? 0));
  const keys = new Set(marked.length > 0 ? marked : heaviest.slice(0, MOST_KEYS));

  const events = views.map((view): ReadEvent => {
    const named = nameEvent(document, view);
    const trigger = view.mentions.find(({ id }) => id === named.mention)?.text ?? "";
    const aliases = view.mentions.flatMap(({ id, phrase, text }) =>
      phrase && id !== named.mention
        ? { phrase: document.text.slice(phrase.start, phrase.end), trigger: text }
        : [],
    );
    return { named, trigger, aliases, key: keys.has(view.number), causes: [] };
  });
  for (const { source, target, ...link } of links)
    events[target - 1]?.causes.push({ ...link, event: events[source - 1] as ReadEvent });
  return events;
}
