import type { Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { FILE_LIMITS, inMegabytes, SPLIT_IT } from "../limits.ts";
import { Refusal } from "../refusal.ts";

/** Parses as a browser does, into plain data: nothing in it can run or load. */
export function parseHtml(html: string): Root {
  if (html.length > FILE_LIMITS.markupBytes)
    throw new Refusal(
      `has more than the limit of ${inMegabytes(FILE_LIMITS.markupBytes)} of HTML. ${SPLIT_IT}`,
    );
  return fromHtml(html);
}
