import { type Documents, EreError } from "@erekit/ere-types";
import { chainsTo } from "./chains-to.ts";
import { matchQuestion } from "./match-question.ts";
import { mergeEvents } from "./merge-events.ts";
import type { ChainStep, NamedEvent } from "./named-event.ts";
import { type Answer, type QuestionOptions, type Report, readCollection } from "./read-collection.ts";
import type { Cause, ReadEvent } from "./read-events.ts";
import { relatedReports } from "./related-reports.ts";
import { findCandidates } from "./same-event.ts";
import { overlap } from "./terms.ts";

const LONGEST_QUESTION = 1000;
/** The reports most like the one that answers, among which its story is looked for. */
const MOST_IN_STORY = 30;
const MOST_ALTERNATIVES = 3;
/** An event that scores within this of the best, in log-odds, is named too. */
const MARGIN = 0.7;

export interface Why extends Answer {
  /** The event that the question means. It is missing if nothing matches. */
  readonly event?: NamedEvent;
  /** Each runs from a root cause to that event, the most confident first. There is none if no cause is known. */
  readonly chains: readonly (readonly ChainStep[])[];
  /** Other events that match nearly as well. */
  readonly alternatives: readonly NamedEvent[];
}

/** What led to the event that a question means, across the graphs that tell one story. */
export async function why(question: string, graphs: Documents, options: QuestionOptions): Promise<Why> {
  if (!/[\p{L}\p{N}]/u.test(question) || question.length > LONGEST_QUESTION) {
    throw new EreError(
      "usage",
      `Ask in words, and in at most ${LONGEST_QUESTION} characters, as in "Why did the pump fail?".`,
    );
  }
  const collection = await readCollection(graphs, options.scheme);
  const { incomplete } = collection;
  const matches = (await matchQuestion(question, collection, options.encoder)).filter(
    ({ isClose }) => isClose,
  );
  const [best] = matches;
  if (!best) return { chains: [], alternatives: [], incomplete };

  const sameAs = await mergeStory(best.report, collection.reports, options);
  const reportsOf = (event: ReadEvent): readonly ReadEvent[] => sameAs.get(event) ?? [event];
  // One report stands for each merged event, the matched one for its own.
  const standIns = new Map(reportsOf(best.event).map((event) => [event, best.event]));
  function standIn(event: ReadEvent): ReadEvent {
    if (!standIns.has(event)) for (const other of reportsOf(event)) standIns.set(other, event);
    return standIns.get(event) as ReadEvent;
  }
  const causesOf = (effect: ReadEvent): Cause[] =>
    reportsOf(effect).flatMap(({ causes }) =>
      causes.map((cause) => ({ ...cause, event: standIn(cause.event) })),
    );

  const chains = chainsTo(best.event, causesOf);
  const fromRoots = chains.filter(({ isFromRoot }) => isFromRoot);
  return {
    event: best.event.named,
    chains: (fromRoots.length > 0 ? fromRoots : chains)
      .sort((a, b) => b.probability - a.probability)
      .map(({ steps }) => steps),
    alternatives: matches
      .filter(({ event, score }) => score > best.score - MARGIN && standIn(event) !== best.event)
      .slice(0, MOST_ALTERNATIVES)
      .map(({ event }) => event.named),
    incomplete,
  };
}

/** For each event of a report and of those like it, all the reports of that event. */
async function mergeStory(
  report: Report,
  reports: readonly Report[],
  options: QuestionOptions,
): Promise<Map<ReadEvent, ReadEvent[]>> {
  const alike = reports
    .map((other) => ({ other, likeness: other === report ? 2 : overlap(report.terms, other.terms) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_IN_STORY)
    .map(({ other }) => other);
  const related = await relatedReports(alike);
  const story = new Set([report]);
  for (const member of story)
    for (const pair of related) if (pair.includes(member)) for (const other of pair) story.add(other);

  const candidates = await findCandidates(
    [...story],
    related.filter(([one]) => story.has(one)),
    options,
  );
  return new Map(
    mergeEvents(candidates).flatMap((group) => {
      const events = group.map(({ event }) => event);
      return events.map((event) => [event, events] as const);
    }),
  );
}
