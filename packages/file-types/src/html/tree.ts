import type { Element, Nodes, Parents } from "hast";
import { toText } from "hast-util-to-text";
import { visit } from "unist-util-visit";

/** As a browser would copy it, with a line for each block. */
export const textOf = (node: Nodes): string => toText(node).trim();

export const childElements = (parent: Parents, names: RegExp): Element[] =>
  (parent.children as Nodes[]).filter(
    (child): child is Element => child.type === "element" && names.test(child.tagName),
  );

export function removeElements(tree: Parents, isUnwanted: (element: Element) => boolean): void {
  visit(tree, (node) => {
    if ("children" in node)
      node.children = node.children.filter((child) => child.type !== "element" || !isUnwanted(child));
  });
}
