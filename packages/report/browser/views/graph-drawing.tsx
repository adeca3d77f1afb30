import { verdictsOf } from "../model/build-model.ts";
import type { Drawing, Point, Size } from "../model/lay-out.ts";
import { classes, linkProps, nodeProps, useScene } from "../model/scene.ts";
import { wordsOf } from "../model/words.ts";
import { dashesOf, LinkChip } from "../parts/links.tsx";
import { NodeLabel } from "../parts/names.tsx";

/** Lines are SVG. Events, and the chip on each line, are buttons above them. */
export function GraphDrawing({
  drawing: { width, height, nodes, edges, box, isDense },
  scale,
}: {
  drawing: Drawing;
  scale: number;
}) {
  const scene = useScene();
  const centres = new Map(nodes.map((placed) => [placed.node, placed]));
  const at = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });
  const hasChoice = nodes.some(({ node }) => scene.lit.chosen.has(node));

  return (
    <div
      class="graph-room"
      style={{ width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` }}
    >
      <div
        class={classes(
          "graph-sheet",
          hasChoice && "has-choice",
          isDense && "dense",
          box.width < 200 && "terse",
        )}
        style={{ scale: `${scale}` }}
      >
        <svg width={width} height={height} aria-hidden="true">
          {edges.map(({ link, points }) => {
            const { class: name, onClick } = linkProps(scene, link, classes("edge", verdictsOf(link)[0]));
            const { line, head } = shapeOf(
              centres.get(link.from) as Point,
              points.slice(1, -1),
              centres.get(link.to) as Point,
              box,
            );
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: its chip is the same link's button
              <g key={link.key} class={name} onClick={onClick}>
                <path class="reach" d={line} />
                <path class="line" d={line} stroke-dasharray={dashesOf(link.label, scene.model.scheme)} />
                {!scene.model.scheme.rules.symmetric?.includes(link.label) && <path class="head" d={head} />}
              </g>
            );
          })}
        </svg>
        {nodes.map(({ node, ...centre }) => {
          return (
            <button
              type="button"
              key={node.mentions[0].id}
              {...nodeProps(scene, node, "node")}
              style={{ ...at(centre), width: `${box.width}px`, height: `${box.height}px` }}
              title={wordsOf(node)}
            >
              <NodeLabel node={node} />
            </button>
          );
        })}
        {edges.map(({ link, ...centre }) => (
          <LinkChip key={link.key} link={link} class="on-line" style={at(centre)} />
        ))}
      </div>
    </div>
  );
}

const HEAD = 7;

/** From the side of one box to the side of the other, level at each of the layout's bends. */
function shapeOf(
  from: Point,
  bends: readonly Point[],
  to: Point,
  { width, height }: Size,
): { line: string; head: string } {
  const way = to.x >= from.x ? 1 : -1;
  const side = (box: Point, toward: Point = box, sign: number): Point => ({
    x: box.x + (sign * width) / 2,
    y: box.y + Math.max(-height / 4, Math.min(height / 4, (toward.y - box.y) / 8)),
  });
  const [start, tip] = [side(from, bends[0], way), side(to, bends.at(-1), -way)];
  // A bend in a column of boxes is held level across the column, to keep clear of them.
  const level = bends.flatMap((bend, index) =>
    [-way, way].map((sign) => ({ x: bend.x + sign * (index % 2 ? width / 2 : 0), y: bend.y })),
  );
  const points = [start, ...level, { x: tip.x - way * HEAD, y: tip.y }];
  const curves = points.slice(1).map(({ x, y }, index) => {
    const last = points[index] as Point;
    return `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}`;
  });
  return {
    line: `M${start.x} ${start.y}${curves.join("")}`,
    head: `M${tip.x} ${tip.y}l${-way * HEAD} -3.5v7z`,
  };
}
