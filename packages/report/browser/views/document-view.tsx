import { useMemo, useState } from "preact/hooks";
import { buildModel, narrow } from "../model/build-model.ts";
import type { Filters } from "../model/filters.ts";
import { type Choice, light } from "../model/light.ts";
import type { Page } from "../model/read-page.ts";
import { type Scene, SceneContext } from "../model/scene.ts";
import { matchingNodes } from "../model/search.ts";
import { count, titleOf } from "../model/words.ts";
import { useSettled, useWindowEvent } from "../parts/hooks.ts";
import { DetailsView } from "./details-view.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { LinksView } from "./links-view.tsx";
import { TextView } from "./text-view.tsx";
import { TimelineView } from "./timeline-view.tsx";
import { TREE_TASK, TreeView } from "./tree-view.tsx";

interface Props {
  readonly page: Page;
  readonly index: number;
  readonly pattern: RegExp | undefined;
  readonly filters: Filters;
  onFilters(filters: Filters): void;
}

export function DocumentView({ page, index, pattern, filters, onFilters }: Props) {
  const { document, scheme } = useMemo(() => page.open(index), [page, index]);
  const { labelsOff, verdictsOff, implied } = filters;
  const least = useSettled(filters.least);
  const [choice, choose] = useState<Choice>();

  const model = useMemo(
    () => buildModel(document, scheme, { labelsOff, least }),
    [document, labelsOff, least],
  );
  const links = useMemo(() => model.links.flatMap((link) => narrow(link, verdictsOff)), [model, verdictsOff]);
  const shown = useMemo(
    () => (implied ? links : links.filter(({ standing }) => standing !== "implied")),
    [links, implied],
  );
  const lit = useMemo(() => light(choice, model, links, shown), [choice, links, shown]);
  const matches = useMemo(() => matchingNodes(model, pattern), [model, pattern]);
  const isFiltered = least > 0 || labelsOff.length > 0 || verdictsOff.length > 0;
  const scene: Scene = useMemo(
    () => ({ model, links, shown, lit, pattern, found: new Set(matches), isFiltered, choose }),
    [lit, matches],
  );

  useWindowEvent("keydown", ({ key, shiftKey, target }) => {
    if (key === "Escape") choose(undefined);
    if (key !== "Enter" || !(target as Element).matches("[type=search]")) return;
    const at = lit.node ? matches.indexOf(lit.node) : -1;
    const next = matches.at(shiftKey ? Math.max(at, 0) - 1 : (at + 1) % matches.length);
    if (next) choose({ mention: next.mentions[0].id });
  });

  const { failures, events } = document;
  const { leftOut, tasks } = model.view;
  const summary = [
    count(events, "event"),
    count(document.relations.filter(({ verdict }) => verdict !== "miss").length, "relation"),
    leftOut > 0 && `${leftOut} not drawn, being at odds with the others or with the scheme`,
    pattern &&
      `${count(matches.length, "event matches", "events match")}${matches.length > 0 ? " (Enter for the next)" : ""}`,
  ];
  return (
    <SceneContext.Provider value={scene}>
      <div class="heading">
        <h1 dir="auto">{titleOf(document)}</h1>
        <p role="status">{summary.filter(Boolean).join(" · ")}</p>
      </div>
      {failures.length > 0 && (
        <p class="failure">
          <b>Incomplete.</b> Some work failed, so a missing link may not mean that there is none.{" "}
          {failures[0]}
          {failures.length > 1 && ` (and ${failures.length - 1} more, under Details)`}
        </p>
      )}
      <FilterBar filters={filters} onChange={onFilters} />
      <div class="views">
        <TextView />
        <TimelineView />
        <LinksView />
        <div class="side">
          <DetailsView />
          {tasks.some(({ task }) => task === TREE_TASK) && <TreeView />}
        </div>
      </div>
    </SceneContext.Provider>
  );
}
