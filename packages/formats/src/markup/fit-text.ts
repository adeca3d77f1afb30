import { EreError } from "@erekit/ere-types";
import { codePoints } from "../text/code-points.ts";
import { type SavedRegion, spansKey } from "./markup.ts";

/** Tools differ in how they quote a line end: Label Studio writes a backslash and an n. */
const bare = (words: string): string => words.replace(/\\n|\s/g, "");

/** The first of `texts` in which every region covers the words that it quotes. */
export function fitText(regions: readonly SavedRegion[], texts: Iterable<string>): string {
  let fault: string | undefined;
  for (const text of texts) {
    const { length, toUnits } = codePoints(text);
    const covered = ({ spans }: SavedRegion): string =>
      spans
        .map(toUnits)
        .map(({ start, end }) => text.slice(start, end))
        .join(" ");
    const isOutside = ({ spans }: SavedRegion): boolean => spans.some(({ end }) => end > length);
    const misfit = regions.find(
      (one) => isOutside(one) || (one.quote && bare(one.quote) !== bare(covered(one))),
    );
    if (!misfit) return text;
    const found = isOutside(misfit)
      ? `the text ends at ${length}`
      : `the text there is ${JSON.stringify(covered(misfit))}`;
    fault ??= `${misfit.place}: ${misfit.id} marks ${JSON.stringify(misfit.quote ?? "")} at ${spansKey(misfit.spans)}, but ${found}.`;
  }
  throw new EreError(
    "input",
    `${fault} Offsets count code points from 0. If the text was edited after it was marked, put it back as it was.`,
  );
}
