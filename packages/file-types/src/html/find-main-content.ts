import { Readability } from "@mozilla/readability";
import type { Element, Parents, Root } from "hast";
import { matches, select, selectAll } from "hast-util-select";
import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import { parseHTML } from "linkedom";
import { visit } from "unist-util-visit";
import { isStamped } from "../stamp.ts";
import { removeElements, textOf } from "./tree.ts";

/** What a site puts around every page. */
const FURNITURE =
  "nav, button, select, dialog, [role=navigation], [role=search], [role=banner], [role=contentinfo], [role=complementary], [role=dialog]";

export interface MainContent {
  readonly content: Root;
  readonly date: string | undefined;
}

/**
 * Readability tells where the article is, and that part of the page is taken whole. Its own copy would not do: it drops
 * lists that have many links, short sections and bylines, and so the times of a report.
 */
export function findMainContent(page: Root): MainContent {
  const parents = new Map<Parents, Parents | undefined>();
  const elements: Element[] = [];
  visit(page, "element", (element, _, parent) => {
    parents.set(element, parent);
    element.properties.dataAt = elements.push(element) - 1;
  });
  const article = new Readability(parseHTML(toHtml(page)).document, { serializer: (node) => node }).parse();
  const kept = Array.from(
    (article?.content as unknown as ArticleNode | undefined)?.querySelectorAll("[data-at]") ?? [],
    (node) => elements[Number(node.getAttribute("data-at"))] as Element,
  );
  const date = /^\d{4}-\d\d-\d\d/.test(article?.publishedTime ?? "") ? article?.publishedTime : undefined;

  const length = textOf(page).length;
  const isAround = (element: Element): boolean =>
    matches(FURNITURE, element) ||
    (/^(?:aside|footer)$/.test(element.tagName) && !textOf(element).split("\n").some(isEntry));
  // A tag that was never closed may hold the whole page.
  removeElements(
    page,
    (element) => (isAround(element) || isMenu(element)) && textOf(element).length < length / 2,
  );

  const start = Number(kept.at(-1)?.properties.dataAt ?? Infinity);
  const title = selectAll("h1", page).findLast(({ properties }) => Number(properties.dataAt) <= start);
  const entries = selectAll("tr, li, dt, h2, h3", page).filter((element) => isEntry(textOf(element)));
  const region =
    kept.length > 0 ? commonAncestor([...kept, ...entries, ...(title ? [title] : [])], parents) : page;
  const heading = select("h1", region) || !article?.title ? [] : [h("h1", article.title)];
  return { content: h(null, heading, region), date: date ?? undefined };
}

interface ArticleNode {
  querySelectorAll(selector: string): Iterable<{ getAttribute(name: string): string | null }>;
}

/** Of a timeline, which has clock times. A list of other articles has only dates. */
const isEntry = (text: string): boolean => isStamped(text) && /\d:\d\d/.test(text.slice(0, 40));

/** A list of nothing but links. */
function isMenu(list: Element): boolean {
  if (list.tagName !== "ul" && list.tagName !== "ol") return false;
  const text = textOf(list);
  const linked = selectAll("a[href]", list).map(textOf).join("");
  return !isStamped(text) && letters(linked) >= letters(text);
}

const letters = (text: string): number => text.replace(/[^\p{L}\p{N}]+/gu, "").length;

/** From the page down to the node. */
function ancestry(node: Parents, parents: ReadonlyMap<Parents, Parents | undefined>): Parents[] {
  const path: Parents[] = [];
  for (let at: Parents | undefined = node; at; at = parents.get(at)) path.push(at);
  return path.reverse();
}

function commonAncestor(
  nodes: readonly Parents[],
  parents: ReadonlyMap<Parents, Parents | undefined>,
): Parents {
  const shared = nodes
    .map((node) => ancestry(node, parents))
    .reduce((common, path) => common.filter((node, depth) => node === path[depth]));
  // A part of a table or a list means nothing outside it.
  return shared.findLast(
    (node) => node.type === "root" || !/^(?:t[rdh]|thead|tbody|li|d[dt])$/.test(node.tagName),
  ) as Parents;
}
