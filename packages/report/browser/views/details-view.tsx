import { useScene } from "../model/scene.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { AboutDocument } from "./about-document.tsx";
import { AboutLink } from "./about-link.tsx";
import { AboutNode } from "./about-node.tsx";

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
