import { formatWhen, type RecurringCause, type TimelineEvent } from "@erekit/questions";
import { useMemo } from "preact/hooks";
import { OVERVIEWS, type Overview } from "../model/address.ts";
import type { Page } from "../model/read-page.ts";
import { count } from "../model/words.ts";
import { Meter } from "../parts/meter.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { Finding } from "./finding.tsx";

interface Props {
  readonly page: Page;
  readonly overview: Overview;
  readonly pattern: RegExp | undefined;
}

/** The merged timeline, or the recurring causes. */
export function AcrossView({ page, overview, pattern }: Props) {
  const across = useMemo(() => page.openAcross(), [page]);
  const heading = <h1>{OVERVIEWS[overview]}</h1>;
  if (!across)
    return (
      <>
        <div class="heading">{heading}</div>
        <p class="failure">This could not be worked out. The command that wrote the page gave the reason.</p>
      </>
    );

  const { entries } = page;
  const isTimeline = overview === "timeline";
  const all: readonly (TimelineEvent | RecurringCause)[] = isTimeline ? across.events : across.causes;
  const listed = all.filter(
    ({ sources }) => !pattern || sources.some(({ quotation }) => pattern.test(quotation)),
  );
  const failed = entries.filter(({ failures }) => failures.length > 0).length;
  const about = isTimeline
    ? `${count(all.length, "event")} of ${across.total.toLocaleString("en")}: the key events, and those that several documents report`
    : `${count(all.length, "cause")} that several documents give, grouped by meaning`;
  const lead = (one: TimelineEvent | RecurringCause) =>
    "documents" in one ? (
      <Meter value={one.documents / entries.length} text={`${one.documents} of ${entries.length}`} />
    ) : one.when ? (
      <span class="date">{formatWhen(one.when)}</span>
    ) : (
      <span class="aside">no date</span>
    );
  return (
    <>
      <div class="heading">
        {heading}
        <p role="status">
          {about}
          {pattern && ` · ${count(listed.length, "matches", "match")}`}
        </p>
      </div>
      {failed > 0 && (
        <p class="failure">
          <b>Incomplete.</b> Some work failed in {count(failed, "document")}, so something may be missing.
        </p>
      )}
      <Roving key={overview} class="panel panel-body across">
        {listed.length === 0 && (
          <p class="empty">{all.length > 0 ? "None matches the search." : "None found."}</p>
        )}
        <Windowed items={listed} size={200}>
          {(some) => some.map((one) => <Finding key={one} page={page} lead={lead(one)} finding={one} />)}
        </Windowed>
      </Roving>
    </>
  );
}
