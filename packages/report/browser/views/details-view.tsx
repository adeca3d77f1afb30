import type { Link, Node } from "../model/build-model.js";
import { useScene } from "../model/scene.js";
import { count, dateOf, triggerOf } from "../model/words.js";
import { Facts } from "../parts/facts.js";
import { IconButton } from "../parts/icon-button.js";
import { Badge, NodeTags } from "../parts/names.js";
import { Panel } from "../parts/panel.js";
import { Roving } from "../parts/roving.js";
import { AboutDocument } from "./about-document.js";
import { AboutLink } from "./about-link.js";
import { LinkList } from "./links-view.js";
import { Quotes } from "./quotes.js";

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
