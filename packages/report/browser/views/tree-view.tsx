import { useMemo } from "preact/hooks";
import { nodeProps, useScene, whyEmpty } from "../model/scene.ts";
import { treeRows } from "../model/tree-rows.ts";
import { nameOf, wordsOf } from "../model/words.ts";
import { LinkChip } from "../parts/links.tsx";
import { NodeLabel } from "../parts/names.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";

/** The task that is drawn as a tree. Any other is a graph. */
export const TREE_TASK = "subevent";

export function TreeView() {
  const scene = useScene();
  const { shown, lit } = scene;
  const rows = useMemo(
    () => treeRows(shown.filter(({ task, standing }) => task === TREE_TASK && standing !== "conflicting")),
    [shown],
  );
  return (
    <Panel class="tree" title="Subevents">
      <Roving class="panel-body" reveal={lit}>
        {rows.length === 0 && <p class="empty">{whyEmpty(scene)}</p>}
        <Windowed items={rows} size={300} focus={rows.findIndex(({ node }) => lit.chosen.has(node))}>
          {(some) => (
            <ul>
              {some.map(({ node, depth, link, isRepeat }) => (
                <li
                  key={link?.key ?? node.mentions[0].id}
                  class={link ? "part" : "whole"}
                  style={{ "--depth": `${depth}` }}
                >
                  <button type="button" {...nodeProps(scene, node, "row")} title={wordsOf(node)}>
                    <NodeLabel node={node} />
                    {link?.standing === "implied" && <span class="tag">implied</span>}
                    {isRepeat && (
                      <span class="tag" title="Its parts are listed under another whole">
                        again
                      </span>
                    )}
                    {link && <span class="unseen">, part of {nameOf(link.from)}</span>}
                  </button>
                  {link && <LinkChip link={link} />}
                </li>
              ))}
            </ul>
          )}
        </Windowed>
      </Roving>
    </Panel>
  );
}
