import { plainLabels } from "../markup/labels.ts";
import type { Offer } from "../markup/present.ts";
import { TYPES } from "./write-annotations.ts";

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ");
const file = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

/** `annotation.conf`: what may be marked and linked. brat wants all four sections. */
export function writeConfiguration({ scheme, tasks, withDetails }: Offer): string {
  const names = plainLabels(scheme);
  const relations = tasks.flatMap(({ labels, kinds, clusters }) =>
    labels.flatMap(({ name, description }) => {
      const ends = kinds.map((kind) => TYPES[kind]).join("|");
      const type = clusters ? ", <REL-TYPE>:symmetric-transitive" : "";
      return [`# ${oneLine(description)}`, `${names.get(name)}\tArg1:${ends}, Arg2:${ends}${type}`];
    }),
  );
  return file([
    ...["[entities]", TYPES.event, TYPES.time, ""],
    ...["[relations]", "# An arrow points from A to B.", ...relations],
    ...["<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>", ""],
    ...["[events]", ""],
    ...["[attributes]", `Status\tArg:${TYPES.event}, Value:negated|hypothetical`],
    ...(withDetails ? [`Key\tArg:${TYPES.event}`] : []),
  ]);
}

const COLOURS = ["#6b7280", "#c2410c", "#15803d", "#7e22ce", "#0e7490"];

/** `visual.conf`: a colour for each task, since brat draws all in black without it. */
export function writeVisuals({ scheme, tasks, withDetails }: Offer): string {
  const names = plainLabels(scheme);
  const arcs = tasks.flatMap((task) => {
    const colour = COLOURS[scheme.tasks.indexOf(task) % COLOURS.length];
    const look = task.clusters ? ", dashArray:3-3, arrowHead:none" : "";
    return task.labels.map(({ name }) => `${names.get(name)}\tcolor:${colour}${look}`);
  });
  return file([
    ...["[labels]", "", "[drawing]"],
    "SPAN_DEFAULT\tfgColor:black, bgColor:#bfdbfe, borderColor:darken",
    "ARC_DEFAULT\tcolor:black, arrowHead:triangle-5",
    `${TYPES.time}\tbgColor:#fde68a`,
    "Status\tglyph:not|if",
    ...(withDetails ? ["Key\tglyph:*"] : []),
    ...arcs,
  ]);
}

export interface Configuration {
  readonly relations: readonly string[];
  readonly events: readonly string[];
}

/** The types that an `annotation.conf` offers. Comments, macros, separators and disabled types are none. */
export function readConfiguration(text: string): Configuration {
  const sections = new Map<string, string[]>();
  let types: string[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const section = /^\s*\[(.*)\]\s*$/.exec(line)?.[1];
    if (section) {
      types = [];
      sections.set(section, types);
    }
    types.push(...(/^\s*(\w[\w-]*)/.exec(line)?.slice(1) ?? []));
  }
  return { relations: sections.get("relations") ?? [], events: sections.get("events") ?? [] };
}
