import { EreError, type Problem, type Span, type Status } from "@erekit/ere-types";
import type { Saved, SavedLink, SavedRegion } from "../markup/markup.ts";
import type { Line } from "../text/lines.ts";
import type { Configuration } from "./configuration.ts";

const TEXT_BOUND = /^(T\S+)[ \t]+(\S+)[ \t]+(\d+ +\d+(?: *; *\d+ +\d+)*)(?:[ \t]+(.*))?$/s;
const STATUSES: readonly (readonly [RegExp, Status])[] = [
  [/^(?:status negated|negat(?:ion|ed)|polarity neg(?:ative)?)$/i, "negated"],
  [/^(?:status hypothetical|speculat(?:ion|ed)|hypothetical)$/i, "hypothetical"],
];

/** Parses the lines of an `.ann` file. An event line stands for its trigger wherever it is named. */
export function parseAnnotations(lines: readonly Line[], configuration: Configuration): Saved {
  const regions = new Map<string, SavedRegion>();
  const triggers = new Map<string, string>();
  const statuses = new Map<string, Status>();
  const links: SavedLink[] = [];
  const problems: Problem[] = [];

  for (const { text: written, place } of lines) {
    const text = written.trim();
    const [id = "", type = "", ...rest] = text.split(/\s+/);
    const refuse = (shape: string): never => {
      const quoted = JSON.stringify(text.slice(0, 80));
      throw new EreError("input", `${place}: ${quoted} is not a line of brat's. Write ${shape}.`);
    };
    const skip = (what: string) =>
      problems.push({ code: "unread-annotation", message: `${place}: skipped ${what}.` });

    if (id.startsWith("T")) {
      const [, , , offsets = "", tail] =
        TEXT_BOUND.exec(text) ?? refuse('"T1", a tab, "Event 4 9", a tab and the words');
      if (regions.has(id)) refuse(`each id once: ${id} is also at ${regions.get(id)?.place}`);
      const spans = offsets.split(";").map(readSpan);
      if (spans.some(({ start, end }) => end < start)) refuse("the start before the end");
      const quote = tail && withoutRemark(tail, spans);
      regions.set(id, { id, type, spans: spans.filter(({ start, end }) => start < end), quote, place });
    } else if (id.startsWith("E")) {
      triggers.set(id, type.split(":")[1] || refuse('"E1", a tab and "Event:T1"'));
      if (rest.length > 0) skip(`the arguments of ${id}, ${rest.join(" ")}`);
    } else if (id.startsWith("R")) {
      // Roles have any names, and only the usual ones say which comes first.
      const ends = /^arg2:/i.test(rest[0] ?? "") ? rest.toReversed() : rest;
      const [source, target] = ends.map((end) => end.split(":")[1]);
      links.push(
        source && target
          ? { source, label: type, target }
          : refuse('"R1", a tab and "CAUSE Arg1:T1 Arg2:T2"'),
      );
    } else if (id === "*") {
      for (const [at, target] of rest.slice(1).entries())
        links.push({ source: rest[at] as string, label: type, target, isMutual: true });
    } else if (/^[AM][A-Za-z]*\d/.test(id)) {
      const [target = "", ...value] = rest;
      const attribute = [type, ...value].join(" ");
      const status = STATUSES.find(([pattern]) => pattern.test(attribute))?.[1];
      if (!status) skip(`the attribute "${attribute}" of ${target}`);
      else if (statuses.get(target) !== "negated") statuses.set(target, status);
    } else if (/^(?:N[A-Za-z]*\d|#)/.test(id)) {
      skip(`the note "${[type, ...rest].join(" ")}"`);
    } else if (text) {
      refuse("an id that starts with T, E, R, A, M, N, # or *, and then a tab");
    }
  }

  const regionOf = (id: string): string => triggers.get(id) ?? id;
  const statusOf = new Map([...statuses].map(([id, status]) => [regionOf(id), status]));
  const triggered = new Set(triggers.values());
  return {
    regions: [...regions.values()].map((region) => ({
      ...region,
      status: statusOf.get(region.id),
      isEvent: triggered.has(region.id) || configuration.events.includes(region.type),
    })),
    links: links.map((link) => ({ ...link, source: regionOf(link.source), target: regionOf(link.target) })),
    offered: configuration.relations,
    problems,
  };
}

/** brat takes as many characters as the fragments have, with a space between each two. Further columns may follow. */
function withoutRemark(tail: string, spans: readonly Span[]): string {
  const length = spans.reduce((sum, { start, end }) => sum + end - start, spans.length - 1);
  const characters = [...tail];
  return characters[length] === "\t" ? characters.slice(0, length).join("") : tail;
}

function readSpan(written: string): Span {
  const [start = 0, end = 0] = written.trim().split(/ +/).map(Number);
  return { start, end };
}
