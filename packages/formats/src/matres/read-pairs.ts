import { EreError, type InputFile, type ReadContext } from "@erekit/ere-types";
import { lines } from "../text/lines.ts";

/** One line of an annotation file. */
export interface MatresPair {
  readonly triggers: readonly [string, string];
  /** TimeML's `eiid`s. */
  readonly instances: readonly [string, string];
  readonly label: string;
  readonly place: string;
}

/** Document, two triggers, two instance numbers, label. */
const LINE = /^(\S+)\s+(\S.*?)\s+(?:ei)?(\d+)\s+(?:ei)?(\d+)\s+([a-z]+)$/i;

export const LABELS = ["BEFORE", "AFTER", "EQUAL", "VAGUE"];

/** Looser than `LINE`, so that a file saved with commas or quotes gets a message about its layout. */
export const isPairLine = (line: string): boolean =>
  line.length < 500 &&
  LABELS.includes(/\d\W+(?:ei)?\d\S*?\W+([a-z]+)\W*$/i.exec(line)?.[1]?.toUpperCase() ?? "");

/** An annotation file's pairs, by document, in the file's order. */
export async function readPairs(
  file: InputFile,
  context: Pick<ReadContext, "reject">,
): Promise<Map<string, MatresPair[]>> {
  const byDocument = new Map<string, MatresPair[]>();
  for await (const { text, place } of lines(file)) {
    if (!text.trim()) continue;
    const [, id, words = "", first, second, label = ""] = LINE.exec(text.trim()) ?? [];
    if (id === undefined) {
      const layout =
        "a document, two triggers, two instance numbers and a label, with tabs between and no header";
      context.reject(
        new EreError(
          "input",
          `${place}: a MATRES line has ${layout}. This one reads ${JSON.stringify(text.slice(0, 80))}.`,
        ),
      );
      continue;
    }
    const [a = "", b = ""] = words.split(words.includes("\t") ? "\t" : / +/);
    const pairs = byDocument.get(id) ?? [];
    pairs.push({
      triggers: [a.trim(), b.trim()],
      instances: [`ei${first}`, `ei${second}`],
      label: label.toUpperCase(),
      place,
    });
    byDocument.set(id, pairs);
  }
  return byDocument;
}
