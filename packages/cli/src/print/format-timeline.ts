import { formatWhen, type Timeline, type TimelineEvent } from "@erekit/questions";
import { amount } from "./amount.ts";
import { fit, joinSections, pad, printable, section, WIDTH, widest, wrap } from "./fit-text.ts";

/** A timeline of up to so many events is shown whole. */
const SHORT = 20;

const documentsOf = ({ sources }: TimelineEvent): string[] => [
  ...new Set(sources.map(({ document }) => document)),
];

/** A row for each event, with numbers that name its sources. */
export function formatTimeline({ events }: Timeline, all = false): string {
  if (events.length === 0) return joinSections([["No events were found."]]);
  const shown =
    all || events.length <= SHORT ? events : events.filter(({ key, disputed }) => key || disputed);
  const numbers = new Map([...new Set(shown.flatMap(documentsOf))].map((id, at) => [id, at + 1]));
  const cite = (ids: readonly string[]): string =>
    `[${[...new Set(ids.map((id) => numbers.get(id) as number))].sort((a, b) => a - b).join(", ")}]`;
  const dateOf = ({ when = "" }: { when?: string }): string => fit(formatWhen(when), 26);
  const dateWidth = widest(shown.map(dateOf));
  const lead = (date: string): string => (dateWidth > 0 ? `  ${pad(date, dateWidth)}  ` : "  ");

  const rows = shown.flatMap((event) => {
    const room = WIDTH - lead("").length;
    const claims = Map.groupBy(event.disputed ? event.sources.filter(({ when }) => when) : [], dateOf);
    const dispute = [...claims].map(([date, own]) => `${date} ${cite(own.map(({ document }) => document))}`);
    return [
      ...wrap(`${event.phrase} ${cite(documentsOf(event))}`, room),
      ...(event.disputed
        ? [
            "! Sources disagree on when:",
            ...dispute.flatMap((claim) => wrap(claim, room - 4).map((line) => `    ${line}`)),
          ]
        : []),
    ].map((line, at) => lead(at === 0 ? dateOf(event) : "") + line);
  });
  const count = amount(events.length, "event");
  return joinSections([
    section(
      shown === events
        ? `Timeline of ${count}`
        : `Timeline: ${shown.length} key events of ${events.length} (--all shows the rest)`,
      rows,
    ),
    section(
      "Sources",
      [...numbers].map(([id, number]) => `  [${number}] ${printable(id)}`),
    ),
  ]);
}
