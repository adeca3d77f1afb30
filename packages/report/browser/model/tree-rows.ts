import { type Link, type Node, verdictsOf } from "./build-model.ts";

export interface TreeRow {
  readonly node: Node;
  readonly depth: number;
  /** From its whole. A root has none. */
  readonly link?: Link;
  /** It has another whole, under which its own parts are listed. */
  readonly isRepeat: boolean;
}

/** Wholes above their parts, with a row for every link. */
export function treeRows(links: readonly Link[]): TreeRow[] {
  const partsOf = Map.groupBy(links, ({ from }) => from);
  const parts = new Set(links.map(({ to }) => to));
  const isFirm = (link: Link): boolean => link.standing === "direct" && !verdictsOf(link).includes("miss");
  const firmParts = new Set(links.filter(isFirm).map(({ to }) => to));
  const rows: TreeRow[] = [];
  const opened = new Set<Node>();

  // Those that are parts come last, and are roots only in a cycle.
  for (const root of [...partsOf.keys()].sort((a, b) => Number(parts.has(a)) - Number(parts.has(b)))) {
    const stack: Omit<TreeRow, "isRepeat">[] = opened.has(root) ? [] : [{ node: root, depth: 0 }];
    for (let row = stack.pop(); row; row = stack.pop()) {
      const { node, depth, link } = row;
      const isRepeat = opened.has(node) || (link !== undefined && !isFirm(link) && firmParts.has(node));
      rows.push({ ...row, isRepeat: isRepeat && partsOf.has(node) });
      if (isRepeat) continue;
      opened.add(node);
      for (const next of partsOf.get(node)?.toReversed() ?? [])
        stack.push({ node: next.to, depth: depth + 1, link: next });
    }
  }
  return rows;
}
