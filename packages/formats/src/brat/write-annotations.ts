import { clusterLabel, type Span } from "@erekit/ere-types";
import { plainLabels } from "../markup/labels.ts";
import { extentOf, type Original, spansKey } from "../markup/markup.ts";
import type { Cutter } from "../markup/present.ts";
import { codePoints } from "../text/code-points.ts";
import { writeNote } from "./notes.ts";

export const TYPES = { event: "Event", time: "Time" } as const;

/** brat reads its files with Python's `splitlines`, to which each of these ends a line. */
const BREAKS = String.raw`\n\v\f\r\x1c-\x1e\x85\u2028\u2029`;
const PIECE = new RegExp(String.raw`[^\s${BREAKS}](?:[^${BREAKS}]*[^\s${BREAKS}])?`, "g");

/** A fragment holds no line end, and touches no other. */
export const cutFragments: Cutter = (mention, text) => {
  const merged: Span[] = [];
  for (const span of (mention.parts ?? [mention]).toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) merged.splice(-1, 1, extentOf([last, span]));
    else merged.push(span);
  }
  return merged.flatMap(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(PIECE), ({ 0: piece, index }) => ({
      start: start + index,
      end: start + index + piece.length,
    })),
  );
};

/** The text of an `.ann` file. */
export function writeAnnotations({ document: { text }, scheme, shown }: Original): string {
  const { toUnits } = codePoints(text);
  const names = plainLabels(scheme);
  const same = names.get(clusterLabel(scheme) ?? "");
  const lines = [
    ...shown.regions.map(({ id, kind, spans }) => {
      const words = spans.map(toUnits).map(({ start, end }) => text.slice(start, end));
      return `${id}\t${TYPES[kind]} ${spansKey(spans)}\t${words.join(" ")}`;
    }),
    ...shown.regions
      .flatMap(({ id, status, key }) => [
        ...(status ? [`Status ${id} ${status}`] : []),
        ...(key ? [`Key ${id}`] : []),
      ])
      .map((attribute, at) => `A${at + 1}\t${attribute}`),
    ...shown.regions
      .filter(writeNote)
      .map((region, at) => `#${at + 1}\tAnnotatorNotes ${region.id}\t${writeNote(region)}`),
    ...shown.links.map(
      ({ source, label, target }, at) => `R${at + 1}\t${names.get(label)} Arg1:${source} Arg2:${target}`,
    ),
    ...shown.groups.map((ids) => `*\t${same} ${ids.join(" ")}`),
  ];
  return lines.map((line) => `${line}\n`).join("");
}
