import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Node } from "../model/build-model.ts";
import { cutText, type Piece, passagesOf, unwrap } from "../model/cut-text.ts";
import { classes, nodeProps, useScene } from "../model/scene.ts";
import { VERDICTS } from "../parts/names.tsx";
import { Panel } from "../parts/panel.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";

/** With `only`, no other event or time is marked. */
export function TextView({ only }: { only?: ReadonlySet<Node> }) {
  const scene = useScene();
  const { model, lit, pattern } = scene;
  const { document, nodes, mentions } = model;
  const text = useMemo(() => unwrap(document.text), [document]);
  const stated = lit.link?.relations[0];
  const ends = [stated?.source, stated?.target].flatMap((id) => mentions.get(id ?? "") ?? []);
  const evidence = passagesOf(ends, document.text, document.sentences);
  const pieces = useMemo(
    () => cutText(document.text, document.mentions, evidence, pattern),
    [document, pattern, stated],
  );
  const nodesOf = (piece: Piece): Node[] =>
    piece.mentions.flatMap(({ id }) => nodes.get(id) ?? []).filter((node) => only?.has(node) ?? true);
  const isChosen = (node: Node): boolean => lit.chosen.has(node);

  function draw(piece: Piece) {
    const words = text.slice(piece.start, piece.end);
    const content = piece.isMatch ? <mark>{words}</mark> : words;
    const node = nodesOf(piece).find(isChosen) ?? nodesOf(piece)[0];
    const mention = node?.mentions.find((one) => piece.mentions.includes(one));
    const isEvidence = evidence.some(({ start, end }) => start <= piece.start && piece.end <= end);
    if (!node || !mention) return isEvidence ? <span class="evidence">{content}</span> : content;

    const { kind, verdict, value, end } = mention;
    const status = mention.status ?? node.status;
    const about = [
      node.number ? `event ${node.number}` : kind,
      value,
      status,
      verdict && VERDICTS[verdict].one,
    ];
    return (
      <span class={classes(isEvidence && "evidence")}>
        {/* biome-ignore lint/a11y/useSemanticElements: a button cannot break across lines */}
        <span
          role="button"
          {...nodeProps(
            scene,
            node,
            classes(
              "mention",
              kind,
              status !== node.status && status,
              verdict,
              ends.includes(mention) && "stated",
            ),
          )}
          tabIndex={-1}
          title={about.filter(Boolean).join(", ")}
          data-number={
            piece.end === end ? `${node.number ?? ""}${verdict ? VERDICTS[verdict].sign : ""}` : ""
          }
        >
          <span class="trigger">{content}</span>
        </span>
      </span>
    );
  }

  const isWanted = (piece: Piece): boolean => {
    if (lit.link) return piece.mentions.some((mention) => ends.includes(mention));
    return lit.node ? nodesOf(piece).some(isChosen) : piece.isMatch;
  };
  const focus = pieces.findIndex(isWanted);
  return (
    <Panel class="text" title="Text" canEnlarge={!only}>
      <Roving class="panel-body" reveal={scene}>
        <Windowed items={pieces} size={2000} focus={focus}>
          {(some) => (
            <p class="prose" dir="auto">
              {some.map((piece) => (
                <Fragment key={piece.start}>{draw(piece)}</Fragment>
              ))}
            </p>
          )}
        </Windowed>
      </Roving>
    </Panel>
  );
}
