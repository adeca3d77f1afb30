import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../model/build-model.ts";
import { useScene, whyEmpty } from "../model/scene.ts";
import { linkMatches } from "../model/search.ts";
import { count } from "../model/words.ts";
import { LinkRow } from "../parts/links.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { GraphView } from "./graph-view.tsx";
import { TREE_TASK } from "./tree-view.tsx";

/** A graph for each task that neither the timeline nor the tree shows, and the list of all links. */
export function LinksView({ opensOnList }: { opensOnList: boolean }) {
  const scene = useScene();
  const { model, links, shown, lit, pattern, found } = scene;
  const graphs = model.view.tasks.map(({ task }) => task).filter((task) => task !== TREE_TASK);
  const [tab, setTab] = useState(opensOnList ? graphs.length : 0);
  const task = graphs[tab];

  const listed = pattern ? shown.filter((link) => linkMatches(link, pattern, found)) : shown;
  const hidden = (shown === links ? [] : links).filter(
    (link) => link.standing === "implied" && (task === undefined || link.task === task),
  );
  const tabs = (
    <div class="tabs">
      {[...graphs.map((name) => `${name} graph`), "All links"].map((name, index) => (
        <button type="button" key={name} aria-pressed={index === tab} onClick={() => setTab(index)}>
          {name}
        </button>
      ))}
    </div>
  );
  const tools = hidden.length > 0 && <span class="aside">{count(hidden.length, "implied link")} hidden</span>;
  return (
    <Panel class="links" title="Links" tabs={tabs} tools={tools} canEnlarge>
      {task === undefined ? (
        <Roving class="panel-body" reveal={lit}>
          {listed.length === 0 && (
            <p class="empty">{shown.length > 0 ? "None matches the search." : whyEmpty(scene)}</p>
          )}
          <LinkList links={listed} row={(link) => <LinkRow key={link.key} link={link} />} />
        </Roving>
      ) : (
        <GraphView key={task} task={task} />
      )}
    </Panel>
  );
}

/** Rows under the name of their task. Temporal links, the most numerous and least telling, come last. */
export function LinkList({ links, row }: { links: readonly Link[]; row(link: Link): VNode }) {
  const { model, lit } = useScene();
  const drawn = model.view.tasks.map(({ task }) => task);
  return [...new Set([...drawn, ...links.map(({ task }) => task).reverse()])].map((task) => {
    const own = links.filter((link) => link.task === task);
    if (own.length === 0) return null;
    return (
      <Fragment key={task}>
        <h3>
          {task} <span class="aside">{own.length}</span>
        </h3>
        <Windowed items={own} size={150} focus={own.findIndex(({ key }) => key === lit.link?.key)}>
          {(some) => <ul>{some.map(row)}</ul>}
        </Windowed>
      </Fragment>
    );
  });
}
