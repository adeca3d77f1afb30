import type { EventView, LinkView } from "@erekit/extract";
import { fit, fitClause, pad, widest } from "./fit-text.ts";
import type { Layout } from "./format-events.ts";

const LABEL_WIDTH = 14;

/** A row for each link, with a source named once. `events` are in the order of their numbers. */
export function formatLinks(
  links: readonly LinkView[],
  events: readonly EventView[],
  { width, digits }: Layout,
): string[] {
  const labels = links.map(({ label }) => fit(label.toLowerCase(), LABEL_WIDTH));
  const labelWidth = widest(labels);
  const hasConfidence = links.some(({ confidence }) => confidence !== undefined);
  const room = Math.floor((width - labelWidth - (hasConfidence ? 18 : 12)) / 2) - digits - 1;
  const name = (number: number): string => {
    const { clause, status } = events[number - 1] as EventView;
    const words = status
      ? `${fit(clause.trigger, Math.max(4, room - status.length - 3))} (${status})`
      : fitClause(clause, room, "");
    return `${String(number).padStart(digits)} ${words}`;
  };

  const sources = links.map(({ source }, index) => (source === links[index - 1]?.source ? "" : name(source)));
  const targets = links.map(({ target }) => name(target));
  const [sourceWidth, targetWidth] = [widest(sources), widest(targets)];
  return links.map(({ confidence }, index) => {
    const arrow = `${`─${labels[index]}`.padEnd(labelWidth + 2, "─")}→`;
    const [source = "", target = ""] = [sources[index], targets[index]];
    return `    ${pad(source, sourceWidth)} ${arrow} ${pad(target, targetWidth)}  ${confidence?.toFixed(2) ?? ""}`.trimEnd();
  });
}
