import { formatWhen, type NamedEvent } from "@erekit/questions";
import { useMemo } from "preact/hooks";
import type { Graph } from "../../src/page-data.ts";
import type { Node } from "../model/build-model.ts";
import { classes, nodeProps, useScene, whyEmpty, whyNoEvents } from "../model/scene.ts";
import { Meter } from "../parts/meter.tsx";
import { Badge, NodeTags } from "../parts/names.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { DetailsView } from "./details-view.tsx";
import { TextView } from "./text-view.tsx";

/** The key events and the main causal chain, beside the text that tells of them. */
export function AnswerView({ summary: { events, chain } }: { summary: NonNullable<Graph["summary"]> }) {
  const scene = useScene();
  const { model, lit, found } = scene;
  const nodeOf = ({ mention }: NamedEvent): Node => model.nodes.get(mention) as Node;
  const marked = useMemo(
    () => new Set([...[...events, ...chain].map(nodeOf), ...lit.chosen, ...lit.near, ...found]),
    [scene],
  );
  const isCausal = model.view.tasks.some(({ task }) => task === "causal");

  const row = (event: NamedEvent, date?: string) => (
    <button type="button" key={event.mention} {...nodeProps(scene, nodeOf(event), "row answer-row")}>
      <Badge node={nodeOf(event)} />
      <span class="what">
        <bdi class="trigger">{event.phrase}</bdi> <NodeTags node={nodeOf(event)} />
      </span>
      {date && <span class="date">{formatWhen(date)}</span>}
    </button>
  );
  return (
    <div class="views answer">
      <Panel class="keys" title="What happened">
        <Roving class="panel-body" reveal={lit}>
          {events.length === 0 && <p class="empty">{whyNoEvents(scene)}</p>}
          {events.map((event) => row(event, event.when))}
        </Roving>
      </Panel>
      <Panel class="chain" title="Why, from root cause to outcome">
        <Roving class="panel-body" reveal={lit}>
          {chain.length === 0 && (
            <p class="empty">{isCausal ? whyEmpty(scene) : "No cause was looked for."}</p>
          )}
          <ol>
            {chain.map((step, at) => (
              <li key={step.mention} class={classes(at < chain.length - 1 && "goes-on")}>
                {step.label && (
                  <p class="aside step">
                    <bdi class="label">{step.label}</bdi>
                    {step.confidence !== undefined && <Meter value={step.confidence} />}
                  </p>
                )}
                {row(step)}
                {step.quotation !== chain[at - 1]?.quotation && (
                  <blockquote dir="auto">{step.quotation}</blockquote>
                )}
              </li>
            ))}
          </ol>
        </Roving>
      </Panel>
      <div class="side">
        <TextView only={marked} />
        {lit.chosen.size > 0 && <DetailsView />}
      </div>
    </div>
  );
}
