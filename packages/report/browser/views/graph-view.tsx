import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { layOut } from "../model/lay-out.ts";
import { useScene, whyEmpty } from "../model/scene.ts";
import { linksAround } from "../model/walk-links.ts";
import { count } from "../model/words.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { dashesOf } from "../parts/links.tsx";
import { Roving } from "../parts/roving.tsx";
import { usePanning } from "../parts/use-panning.ts";
import { GraphDrawing } from "./graph-drawing.tsx";

/** More links than this take seconds to lay out, and cannot be followed by eye. */
const MOST_LINKS = 300;
/** With more links than this, a choice draws only its own, unless that is turned off. */
const CROWDED = 30;
/** Unless asked, it shrinks no further than leaves the words easy to read. */
const LEGIBLE = 0.85;
const SCROLLBAR = 16;

export function GraphView({ task }: { task: string }) {
  const scene = useScene();
  const { model, shown, lit } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const panning = usePanning();
  const [zoom, setZoom] = useState<number>();
  const [wantsNearby, setNearby] = useState<boolean>();
  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const measure = () => setRoom({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  const all = useMemo(
    () =>
      shown.filter((link) => link.task === task && link.standing !== "conflicting" && link.from !== link.to),
    [shown, task],
  );
  const isNearby = wantsNearby ?? all.length > CROWDED;
  const isPart = all.length > MOST_LINKS || (isNearby && lit.chosen.size > 0);
  const links = useMemo(() => {
    if (!isPart) return all;
    if (lit.chosen.size === 0) return all.slice(0, MOST_LINKS / 2);
    return linksAround(lit.chosen, all, isNearby ? 1 : Infinity, MOST_LINKS / 2);
  }, [all, isPart && lit, isPart && isNearby]);
  // In steps, so that dragging the window's edge does not lay it out at every pixel.
  const stepped = (size: number): number => Math.floor(size / 40) * 40;
  const [width, height] = [stepped(room.width - SCROLLBAR), stepped(room.height / LEGIBLE)];
  const drawing = useMemo(() => layOut(width > 0 ? links : [], { width, height }), [links, width, height]);

  const fit = Math.min(1, room.width / drawing.width, room.height / drawing.height);
  const scale = zoom ?? (fit >= LEGIBLE ? fit : Math.min(1, Math.max(LEGIBLE, width / drawing.width)));
  const reveal = useMemo(() => ({}), [lit, drawing, scale]);
  const zoomBy = (factor: number) => () => setZoom(Math.min(2, Math.max(Math.min(fit, 0.2), scale * factor)));

  return (
    <div class="graph">
      <div class="graph-frame" ref={frame} {...panning}>
        <Roving class="graph-scroll" reveal={reveal}>
          {links.length === 0 ? (
            <p class="empty">{all.length > 0 ? "What is chosen has no such links." : whyEmpty(scene)}</p>
          ) : (
            <GraphDrawing drawing={drawing} scale={scale} />
          )}
        </Roving>
      </div>
      {all.length > 0 && (
        <div class="graph-foot">
          {[...new Set(all.map(({ label }) => label))].sort().map((label) => (
            <span key={label} class="key">
              <svg viewBox="0 0 26 8" aria-hidden="true">
                <path d="M0 4h26" stroke-dasharray={dashesOf(label, model.scheme)} />
              </svg>
              <bdi class="label">{label}</bdi>
            </span>
          ))}
          <span class="tools">
            <span class="aside">
              {isPart && `${links.length} of `}
              {count(all.length, `${task} link`)}
              {lit.chosen.size === 0 && (isPart || isNearby) && ". Choose an event to see those around it"}
            </span>
            {lit.chosen.size > 0 && (
              <label class="check">
                <input type="checkbox" checked={isNearby} onChange={() => setNearby(!isNearby)} /> Nearby only
              </label>
            )}
            <IconButton label="Zoom out" icon="minus" onClick={zoomBy(0.8)} />
            <IconButton label="Zoom in" icon="plus" onClick={zoomBy(1.25)} />
            <IconButton
              label="Fit the whole graph"
              icon="fit"
              onClick={() => setZoom(zoom === fit ? undefined : fit)}
            />
          </span>
        </div>
      )}
    </div>
  );
}
