import type { EventView, TimelineRow } from "@erekit/extract";
import { Fragment } from "preact";

import type { Naming } from "../model/name-node.ts";
import { nodeProps, useScene, whyNoEvents } from "../model/scene.ts";
import { count } from "../model/words.ts";
import { Badge, NodeTags, Phrase } from "../parts/names.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";

const STEPS = {
  follows: "follows the row above",
  with: "starts with the row above",
  unknown: "order unknown",
};
type Step = keyof typeof STEPS;

export function TimelineView() {
  const scene = useScene();
  const { timeline, unordered, unrealised } = scene.model.view;
  const events: (EventView & Naming)[] = [...timeline, ...unordered, ...unrealised];

  const headings = new Map([
    [timeline.length > 0 ? unordered[0] : undefined, `Not placed in time: ${unordered.length}`],
    [unrealised[0], `Did not happen, or not yet: ${unrealised.length}`],
  ]);
  const wanted = scene.lit.chosen.size > 0 ? scene.lit.chosen : scene.found;
  const used = new Set(timeline.map(stepOf));
  const legend = (["with", "unknown"] as const).filter((step) => used.has(step));

  function draw(event: (EventView | TimelineRow) & Naming) {
    const row = "after" in event ? event : undefined;
    const step = row && stepOf(row);
    const isPlain = step === "with" || row?.after.every((number) => number === event.number - 1);
    const after = isPlain ? [] : (row?.after ?? []);
    const next = timeline[event.number];
    return (
      <button
        type="button"
        {...nodeProps(scene, event, "row event-row")}
        data-step={step}
        data-next={next && stepOf(next)}
      >
        <span class={event.date === events[event.number - 2]?.date && row ? "date again" : "date"}>
          {event.date}
        </span>
        <span class="rail">
          <Badge node={event} />
        </span>
        <span class="what">
          <Phrase clause={event.clause} /> <NodeTags node={event} />
          {event.mentions.length > 1 && <span class="tag">{count(event.mentions.length, "mention")}</span>}
          {step && <span class="unseen">({STEPS[step]}) </span>}
          {after.length > 0 && <span class="tag">after {after.join(", ")}</span>}
        </span>
      </button>
    );
  }

  const tools = legend.map((step) => (
    <span key={step} class="key" data-step={step}>
      {step === "with" ? "start together" : STEPS[step]}
    </span>
  ));
  return (
    <Panel
      class="timeline"
      title={timeline.length > 0 ? "Timeline" : "Events, in no known order"}
      tools={tools}
      canEnlarge
    >
      <Roving class={events.some(({ date }) => date) ? "panel-body" : "panel-body undated"} reveal={scene}>
        {events.length === 0 && <p class="empty">{whyNoEvents(scene)}</p>}
        <Windowed items={events} size={400} focus={events.findIndex((event) => wanted.has(event))}>
          {(some) =>
            some.map((event) => (
              <Fragment key={event.mentions[0].id}>
                {headings.has(event) && (
                  <h3>
                    <button type="button" data-item tabIndex={-1} onClick={showRowsBelow}>
                      {headings.get(event)}
                    </button>
                  </h3>
                )}
                {draw(event)}
              </Fragment>
            ))
          }
        </Windowed>
      </Roving>
    </Panel>
  );
}

/** A heading stays in sight at the bottom edge while its rows are below it. */
function showRowsBelow({ currentTarget }: MouseEvent): void {
  const first = (currentTarget as Element).parentElement?.nextElementSibling as HTMLElement;
  first.parentElement?.scrollTo(0, first.offsetTop - 2 * first.offsetHeight);
}

function stepOf({ number, after, withPrevious }: TimelineRow): Step | undefined {
  if (number === 1) return undefined;
  return withPrevious ? "with" : after.includes(number - 1) ? "follows" : "unknown";
}
