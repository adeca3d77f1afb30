import type { Link, Node } from "../model/build-model.ts";
import { nodeProps, useScene } from "../model/scene.ts";
import { count, triggerOf, wordsOf } from "../model/words.ts";
import { Facts } from "../parts/facts.tsx";
import { LinkChip } from "../parts/links.tsx";
import { Badge, NodeLabel, NodeTags, Phrase } from "../parts/names.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { DetailLink } from "./detail-link.tsx";
import { LinkList } from "./links-view.tsx";
import { Quotes } from "./quotes.tsx";

export function AboutNode({ node }: { node: Node }) {
  const { model, links, shown } = useScene();
  const touches = ({ from, to }: Link): boolean => from === node || to === node;
  const own = shown.filter(touches);
  const hidden = links.filter(touches).length - own.length;
  const isCause = ({ task, label, standing, from, to }: Link): boolean =>
    task === "causal" &&
    standing !== "conflicting" &&
    from !== to &&
    !model.scheme.rules.symmetric?.includes(label);
  const causal = own.filter(isCause);
  return (
    <>
      <p class="subject" role="status">
        <span class={`name ${node.status ?? ""}`}>
          <Badge node={node} />{" "}
          {node.isPhrased && node.clause ? (
            <Phrase clause={node.clause} />
          ) : (
            <bdi class="trigger">{triggerOf(node)}</bdi>
          )}
        </span>
        <NodeTags node={node} />
      </p>
      <Facts rows={[["when", node.date]]} />
      <Neighbours title="Causes" links={causal.filter(({ to }) => to === node)} end="from" />
      <Neighbours title="Effects" links={causal.filter(({ from }) => from === node)} end="to" />
      <h3>In the text</h3>
      <Quotes mentions={node.mentions} />
      <LinkList
        links={own.filter((link) => !isCause(link))}
        row={(link) => <DetailLink key={link.key} link={link} />}
      />
      {hidden > 0 && <p class="aside">{count(hidden, "implied link")} hidden</p>}
    </>
  );
}

/** The events at one end of some links. A name goes to its event, and a chip to its link. */
function Neighbours({ title, links, end }: { title: string; links: readonly Link[]; end: "from" | "to" }) {
  const scene = useScene();
  if (links.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <Windowed items={links} size={30}>
        {(some) => (
          <ul class="neighbours" aria-label={title}>
            {some.map((link) => (
              <li key={link.key}>
                <button type="button" {...nodeProps(scene, link[end], "row")} title={wordsOf(link[end])}>
                  <NodeLabel node={link[end]} />
                  {link.standing === "implied" && <span class="tag">implied</span>}
                </button>
                <LinkChip link={link} />
              </li>
            ))}
          </ul>
        )}
      </Windowed>
    </>
  );
}
