import { Graph, layout } from "@dagrejs/dagre";
import type { Link, Node } from "./build-model.ts";
import { connectedParts } from "./walk-links.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Part extends Size {
  /** Points are centres. */
  readonly nodes: readonly (Point & { readonly node: Node })[];
  readonly edges: readonly (Point & { readonly link: Link; readonly points: readonly Point[] })[];
}

export interface Drawing extends Part {
  /** Of each node. */
  readonly box: Size;
  /** Boxes are low, and chips have no figure until they are lit. */
  readonly isDense: boolean;
}

const ROOMY = { height: 46, narrowest: 180, chip: 18, nodesep: 12 };
const DENSE = { height: 26, narrowest: 150, chip: 10, nodesep: 9 };
/** A phrase needs two lines, however many boxes there are. */
const PHRASED = { roomy: { ...ROOMY, narrowest: 240 }, dense: { ...DENSE, height: 38, narrowest: 240 } };
type Spacing = typeof ROOMY;
const MOST_ROOMY = 12;
const WIDEST = 300;
/** Between columns, at the least. */
const LANE = 84;
const GAP = 16;
/** A column is half a unit of boxes, and half a unit of chips. */
const HALF = 0.5;

/** Lays out each connected part from left to right, and shelves them, the largest first. */
export function layOut(links: readonly Link[], room: Size): Drawing {
  const { roomy, dense } = links.some(({ from }) => from.isPhrased)
    ? PHRASED
    : { roomy: ROOMY, dense: DENSE };
  const tried = links.length <= MOST_ROOMY ? shelve(links, roomy, room.width) : undefined;
  if (tried && tried.height <= room.height) return { ...tried, isDense: false };
  return { ...shelve(links, dense, room.width), isDense: true };
}

function shelve(links: readonly Link[], spacing: Spacing, outerWidth: number): Omit<Drawing, "isDense"> {
  const room = outerWidth - 2 * GAP;
  const parts = connectedParts(links)
    .map((part) => layOutPart(part, spacing))
    .sort((a, b) => b.nodes.length - a.nodes.length);
  const spare = (room - WIDEST) / Math.max(1, ...parts.map((part) => part.width)) - WIDEST - GAP;
  // The lines of a tall part are steep, and run together unless its lanes are wide. Spare room goes to them too.
  const laneOf = (part: Part): number => Math.max(LANE, Math.min(180, Math.max(part.height / 3, spare)));
  const fitting = parts.map((part) => (room - part.width * laneOf(part)) / (part.width + 1));
  const box = { width: Math.max(spacing.narrowest, Math.min(WIDEST, ...fitting)), height: spacing.height };
  const widthOf = (part: Part): number => part.width * (box.width + laneOf(part)) + box.width;

  const shelf = Math.max(room, ...parts.map(widthOf));
  let [left, top, width, height] = [0, 0, 0, 0];
  const placed = parts.map((part) => {
    if (left > 0 && left + widthOf(part) > shelf) [left, top] = [0, height + GAP];
    const pitch = box.width + laneOf(part);
    const moved = move(part, ({ x, y }) => ({ x: GAP + left + box.width / 2 + x * pitch, y: GAP + top + y }));
    [width, height] = [Math.max(width, left + widthOf(part)), Math.max(height, top + part.height)];
    left += widthOf(part) + 2 * GAP;
    return moved;
  });
  return {
    width: width + 2 * GAP,
    height: height + 2 * GAP,
    nodes: placed.flatMap((part) => part.nodes),
    edges: placed.flatMap((part) => part.edges),
    box,
  };
}

/** Across, it counts in columns from 0, so that boxes can be given their width afterwards. */
function layOutPart(links: readonly Link[], spacing: Spacing): Part {
  const nodes = [...new Set(links.flatMap(({ from, to }) => [from, to]))];
  // Users' ids are kept from the library, which uses names as object keys.
  const names = new Map(nodes.map((node, index) => [node, `n${index}`]));
  const nameOf = (node: Node): string => names.get(node) ?? "";
  const ends = ({ from, to }: Link, index: number) => ({ v: nameOf(from), w: nameOf(to), name: `e${index}` });
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: spacing.nodesep, edgesep: 5, ranksep: 0 });
  for (const node of nodes) graph.setNode(nameOf(node), { width: HALF, height: spacing.height });
  for (const [index, link] of links.entries())
    graph.setEdge(ends(link, index), { width: HALF, height: spacing.chip, labelpos: "c" });
  layout(graph);
  const { width, height } = graph.graph();
  const part = {
    width: Math.floor(width),
    height,
    nodes: nodes
      .map((node) => ({ ...graph.node(nameOf(node)), node }))
      .sort((a, b) => a.x - b.x || a.y - b.y),
    edges: links.map((link, index) => ({ ...graph.edge(ends(link, index)), link })),
  };
  return move(part, ({ x, y }) => ({ x: x - HALF / 2, y }));
}

const move = (part: Part, to: (point: Point) => Point): Part => ({
  ...part,
  nodes: part.nodes.map((node) => ({ ...node, ...to(node) })),
  edges: part.edges.map((edge) => ({ ...edge, ...to(edge), points: edge.points.map(to) })),
});
