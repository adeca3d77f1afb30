import type { EventDocument, Problem, Scheme } from "@erekit/ere-types";
import { formatPhrase, formatWhen, summarize } from "@erekit/questions";
import { amount } from "./amount.ts";
import { fit, joinSections, pad, section, WIDTH, widest, wrap } from "./fit-text.ts";
import { formatChain } from "./format-chain.ts";
import { formatGraph } from "./format-graph.ts";

const MOST_FAILURES = 5;

/** A document's short answer: what failed, the key events, and the main chain. With `all`, the whole graph follows. */
export function formatSummary(document: EventDocument, scheme: Scheme, all = false): string {
  const { events, chain, total, failures } = summarize(document, { scheme });
  const dates = events.map(({ when = "" }) => fit(formatWhen(when), 26));
  const dateWidth = widest(dates);
  const rows = events.map((event, at) => {
    const date = dateWidth > 0 ? `${pad(dates[at] ?? "", dateWidth)}  ` : "";
    return `    ${date}${fit(formatPhrase(event), WIDTH - 6 - dateWidth)}`;
  });
  const missing = failures.length > 0 ? ", but work is missing" : "";
  return joinSections([
    [`${fit(document.id, WIDTH - 16)}: ${amount(total, "event")}`],
    section("Incomplete: some work failed", formatFailures(failures)),
    section(all || events.length === total ? "Key events" : "Key events (--all shows the rest)", rows),
    chain.length > 0 || total < 2
      ? section("From root cause to outcome", formatChain(chain, formatPhrase))
      : [`No cause was found${missing}.`],
    ...(all ? formatGraph(document, scheme) : []),
  ]);
}

function formatFailures(failed: readonly Problem[]): string[] {
  const more = failed.length - MOST_FAILURES;
  return [
    ...failed.slice(0, MOST_FAILURES).flatMap(({ code, message }) => wrap(`${code}: ${message}`, WIDTH - 4)),
    ...(more > 0 ? [`and ${more} more, in the "problems" of the JSON output`] : []),
  ].map((line) => `    ${line}`);
}
