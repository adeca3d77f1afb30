import type { EventDocument, Scheme } from "@erekit/ere-types";
import { type EventView, type TimelineRow, viewGraph } from "@erekit/extract";
import { amount } from "./amount.ts";
import { fit, section, WIDTH } from "./fit-text.ts";
import { formatEvents, signOf } from "./format-events.ts";
import { formatLinks } from "./format-links.ts";

const TITLES: ReadonlyMap<string, string> = new Map([
  ["causal", "Causal links"],
  ["subevent", "Subevents, from the whole to the part"],
]);
const SIGNS = { "↓": "follows the row above", "=": "starts with it", "?": "order unknown" };

/** A document's whole graph, in sections: the timeline, and the links that no others imply. */
export function formatGraph(document: EventDocument, scheme: Scheme): string[][] {
  const { timeline, unordered, unrealised, tasks, leftOut, problems } = viewGraph(document, scheme);
  const events = [...timeline, ...unordered, ...unrealised];
  const layout = { width: WIDTH, digits: String(events.length).length };
  const failed = problems.filter((problem) => problem.failed);
  const none = failed.length > 0 ? "none found, but work is missing" : "none found";

  return [
    section(`Timeline${legend(timeline)}`, formatEvents(timeline, layout)),
    section(
      timeline.length > 0 ? "Not placed in time" : "Events, in no known order",
      formatEvents(unordered, layout),
    ),
    section("Did not happen, or not yet", formatEvents(unrealised, layout)),
    ...(events.length > 1 ? tasks : []).map(({ task, links, implied }) => {
      const title = TITLES.get(task) ?? `Links: ${fit(task, 40)}`;
      if (links.length === 0) return [`${title.split(",")[0]}: ${none}`];
      const hidden =
        implied > 0 ? ` (${implied} more ${implied === 1 ? "follows" : "follow"} from these)` : "";
      return [title + hidden, ...formatLinks(links, events, layout)];
    }),
    section(
      "Mentioned more than once",
      events.flatMap((event) => formatMentions(event, layout.digits)),
    ),
    leftOut > 0
      ? [`Not shown: ${amount(leftOut, "relation")} at odds with the others or with the scheme`]
      : [],
  ];
}

function legend(timeline: readonly TimelineRow[]): string {
  const used = new Set(timeline.map(signOf));
  const entries = Object.entries(SIGNS).filter(([sign]) => used.has(sign));
  return ` (${entries.map((entry) => entry.join(" ")).join(", ")})`;
}

function formatMentions({ number, mentions, status }: EventView, digits: number): string[] {
  if (mentions.length < 2) return [];
  const words = fit([...new Set(mentions.map(({ text }) => text))].join(", "), WIDTH - digits - 36);
  return [
    `    ${String(number).padStart(digits)}  ${words} (${status ? `${status}, ` : ""}${mentions.length} times)`,
  ];
}
