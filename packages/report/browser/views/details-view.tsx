import type { Link, Node } from "../model/build-model.ts";
import { useScene } from "../model/scene.ts";
import { count, dateOf, triggerOf } from "../model/words.ts";
import { Facts } from "../parts/facts.tsx";
import { IconButton } from "../parts/icon-button.tsx";
import { Badge, NodeTags } from "../parts/names.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { AboutDocument } from "./about-document.tsx";
import { AboutLink } from "./about-link.tsx";
import { LinkList } from "./links-view.tsx";
import { Quotes } from "./quotes.tsx";

export function DetailsView() {
  const { lit, choose } = useScene();
  const { link, node } = lit;
  const tools = (link ?? node) && (
    <IconButton label="Clear the choice" icon="close" onClick={() => choose(undefined)} />
  );
  return (
    <Panel class={tools ? "details open" : "details"} title="Details" tools={tools}>
      <Roving class="panel-body" reveal={lit} isFromTop>
        {link ? <AboutLink link={link} /> : node ? <AboutNode node={node} /> : <AboutDocument />}
      </Roving>
    </Panel>
  );
}

function AboutNode({ node }: { node: Node }) {
  const { links, shown } = useScene();
  const { mentions, time } = node;
  const touches = ({ from, to }: Link): boolean => from === node || to === node;
  const own = shown.filter(touches);
  const hidden = links.filter(touches).length - own.length;
  return (
    <>
      <p class="subject" role="status">
        <span class={`name ${node.status ?? ""}`}>
          <Badge node={node} /> <bdi class="trigger">{triggerOf(node)}</bdi>
        </span>
        <NodeTags node={node} />
      </p>
      <Facts
        rows={[
          ["date", time ? dateOf(time) : mentions[0].value],
          [mentions.length > 1 ? "mentions" : "mention", mentions.map(({ id }) => id).join(", ")],
        ]}
      />
      <Quotes mentions={mentions} />
      <LinkList links={own} />
      {hidden > 0 && <p class="aside">{count(hidden, "implied link")} hidden</p>}
    </>
  );
}
