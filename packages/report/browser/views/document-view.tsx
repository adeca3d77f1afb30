import { useMemo } from "preact/hooks";
import type { DocumentPlace } from "../model/address.ts";
import { buildModel, narrow } from "../model/build-model.ts";
import { type Filters, NO_FILTERS } from "../model/filters.ts";
import { type Choice, light } from "../model/light.ts";
import type { Page } from "../model/read-page.ts";
import { type Scene, SceneContext } from "../model/scene.ts";
import { matchingNodes } from "../model/search.ts";
import { count, titleOf } from "../model/words.ts";
import { useSettled, useWindowEvent } from "../parts/hooks.ts";
import { useFocusInSight } from "../parts/use-focus-in-sight.ts";
import { AnswerView } from "./answer-view.tsx";
import { DetailsView } from "./details-view.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { LinksView } from "./links-view.tsx";
import { TextView } from "./text-view.tsx";
import { TimelineView } from "./timeline-view.tsx";
import { TREE_TASK, TreeView } from "./tree-view.tsx";

interface Props {
  readonly page: Page;
  readonly place: DocumentPlace;
  readonly pattern: RegExp | undefined;
  readonly filters: Filters;
  onFilters(filters: Filters): void;
  onPlace(place: DocumentPlace): void;
}

export function DocumentView({ page, place, pattern, filters, onFilters, onPlace }: Props) {
  const { index, choice } = place;
  const { document, scheme } = useMemo(() => page.open(index), [page, index]);
  const answer = place.isWhole ? undefined : document.summary;
  // The short answer was worked out from all the links, so it has no filters.
  const settled = useSettled(filters.least);
  const { labelsOff, least, verdict, implied } = answer ? NO_FILTERS : { ...filters, least: settled };
  const choose = (next: Choice | undefined): void => onPlace({ ...place, choice: next });
  useFocusInSight(choice);

  const model = useMemo(
    () => buildModel(document, scheme, { labelsOff, least }),
    [document, labelsOff, least],
  );
  const links = useMemo(
    () => (verdict ? model.links.flatMap((link) => narrow(link, verdict)) : model.links),
    [model, verdict],
  );
  const shown = useMemo(
    () => (implied || verdict ? links : links.filter(({ standing }) => standing !== "implied")),
    [links, implied],
  );
  const lit = useMemo(() => light(choice, model, links, shown), [choice, links, shown]);
  const matches = useMemo(() => matchingNodes(model, pattern), [model, pattern]);
  const isFiltered = least > 0 || labelsOff.length > 0 || verdict !== undefined;
  const scene: Scene = useMemo(
    () => ({ model, links, shown, lit, pattern, found: new Set(matches), isFiltered, choose }),
    [lit, matches, place],
  );

  useWindowEvent("keydown", ({ key, shiftKey, target }) => {
    if (key === "Escape" && choice) choose(undefined);
    if (key !== "Enter" || !(target as Element).matches("[type=search]")) return;
    const at = lit.node ? matches.indexOf(lit.node) : -1;
    const next = matches.at(shiftKey ? Math.max(at, 0) - 1 : (at + 1) % matches.length);
    if (next) choose({ mention: next.mentions[0].id });
  });

  const { failures } = document;
  const { leftOut, tasks } = model.view;
  const isFound = ({ verdict }: { verdict?: string }): boolean => verdict !== "miss";
  const events = [...new Set(model.nodes.values())].filter(
    ({ number, mentions }) => number !== undefined && mentions.some(isFound),
  );
  const [passing = 0, all = 0] = [model, document].map(({ relations }) => relations.filter(isFound).length);
  const summary = [
    count(events.length, "event"),
    !answer && `${passing < all ? `${passing.toLocaleString("en")} of ` : ""}${count(all, "relation")}`,
    !answer && leftOut > 0 && `${leftOut} not drawn, being at odds with the others or with the scheme`,
    pattern &&
      `${count(matches.length, "event matches", "events match")}${matches.length > 0 ? " (Enter for the next)" : ""}`,
  ];
  return (
    <SceneContext.Provider value={scene}>
      <div class="heading">
        <h1 dir="auto">{titleOf(document)}</h1>
        <p role="status">{summary.filter(Boolean).join(" · ")}</p>
        {document.summary && (
          <nav class="switch" aria-label="Views">
            {[false, true].map((isWhole) => (
              <a
                key={isWhole}
                href={page.addresses.write({ ...place, isWhole })}
                aria-current={isWhole === place.isWhole ? "page" : undefined}
              >
                {isWhole ? "All events" : "Short answer"}
              </a>
            ))}
          </nav>
        )}
      </div>
      {choice && "mention" in choice && !lit.node && (
        <p class="failure" role="alert">
          The address asks for the event “<bdi>{choice.mention}</bdi>”, which this document does not have.
        </p>
      )}
      {failures.length > 0 && (
        <p class="failure">
          <b>Incomplete.</b> Some work failed, so a missing link may not mean that there is none.{" "}
          {failures[0]}
          {failures.length > 1 &&
            ` (and ${failures.length - 1} more, under Details${answer ? " in All events" : ""})`}
        </p>
      )}
      {answer ? (
        <AnswerView summary={answer} />
      ) : (
        <>
          <FilterBar filters={filters} onChange={onFilters} />
          <div class="views">
            <TextView />
            <TimelineView />
            <LinksView key={verdict} opensOnList={verdict !== undefined} />
            <div class="side">
              <DetailsView />
              {tasks.some(({ task }) => task === TREE_TASK) && <TreeView />}
            </div>
          </div>
        </>
      )}
    </SceneContext.Provider>
  );
}
