import { EreError, type Pair, type Problem, type Span, type Status } from "@erekit/ere-types";
import type { Details, Saved, SavedLink, SavedRegion } from "../markup/markup.ts";
import type { Configuration } from "./configuration.ts";
import { type Frame, readConnectives } from "./connectives.ts";
import { readNote } from "./notes.ts";

const TEXT_BOUND = /^(T\S+)[ \t]+(\S+)[ \t]+(\d+ +\d+(?: *; *\d+ +\d+)*)(?:[ \t]+(.*))?$/s;
/** A span over a CRLF quotes the CR, so that alone ends a line only before an id. */
const LINE_END = /\r?\n|\r(?=(?:[TERAMN][A-Za-z]*\d\S*|#\S*|\*)[ \t])/;
const STATUSES: readonly (readonly [RegExp, Status])[] = [
  [/^(?:status negated|negat(?:ion|ed)|polarity neg(?:ative)?)$/i, "negated"],
  [/^(?:status hypothetical|speculat(?:ion|ed)|hypothetical)$/i, "hypothetical"],
];

/** Parses an `.ann` file. An event line stands for its trigger wherever it is named. */
export function parseAnnotations(file: string, path: string, configuration: Configuration): Saved {
  const regions = new Map<string, SavedRegion>();
  const frames: Frame[] = [];
  const inhibiting = new Set<string>();
  const details: [string, Details][] = [];
  const statuses = new Map<string, Status>();
  const links: SavedLink[] = [];
  const problems: Problem[] = [];

  const skipAt = (place: string, what: string) =>
    problems.push({ code: "unread-annotation", message: `${place}: skipped ${what}.` });

  for (const [at, written] of file.split(LINE_END).entries()) {
    const [text, place] = [written.trim(), `${path}:${at + 1}`];
    if (!text) continue;
    const [id = "", type = "", ...rest] = text.split(/\s+/);
    const refuse = (shape: string): never => {
      const quoted = JSON.stringify(text.slice(0, 80));
      throw new EreError("input", `${place}: ${quoted} is not a line of brat's. Write ${shape}.`);
    };
    const skip = (what: string) => skipAt(place, what);

    if (id.startsWith("T")) {
      const [, , , offsets = "", tail] =
        TEXT_BOUND.exec(text) ?? refuse('"T1", a tab, "Event 4 9", a tab and the words');
      if (regions.has(id)) refuse(`each id once: ${id} is also at ${regions.get(id)?.place}`);
      const spans = offsets.split(";").map(readSpan);
      if (spans.some(({ start, end }) => end < start)) refuse("the start before the end");
      const quote = tail && withoutRemark(tail, spans);
      regions.set(id, { id, type, spans: spans.filter(({ start, end }) => start < end), quote, place });
    } else if (id.startsWith("E")) {
      const [kind = "", trigger = refuse('"E1", a tab and "Event:T1"')] = type.split(":");
      const roles = new Map(rest.map(roleAndId).map(([role, end]) => [role.toLowerCase(), end]));
      frames.push({ id, type: kind, trigger, roles, written: rest.join(" "), place });
    } else if (id.startsWith("R")) {
      links.push(readLink(type, rest) ?? refuse('"R1", a tab and "CAUSE Arg1:T1 Arg2:T2"'));
    } else if (id === "*") {
      for (const [at, target] of rest.slice(1).entries())
        links.push({ source: rest[at] as string, label: type, target, isMutual: true });
    } else if (/^[AM][A-Za-z]*\d/.test(id)) {
      const [target = "", ...value] = rest;
      const attribute = [type, ...value].join(" ");
      const status = STATUSES.find(([pattern]) => pattern.test(attribute))?.[1];
      if (/^key$/i.test(attribute)) details.push([target, { key: true }]);
      else if (/^degree inhibit$/i.test(attribute)) inhibiting.add(target);
      else if (!status) skip(`the attribute "${attribute}" of ${target}`);
      else if (statuses.get(target) !== "negated") statuses.set(target, status);
    } else if (/^(?:N[A-Za-z]*\d|#)/.test(id)) {
      const [target = "", ...words] = rest;
      const note = id.startsWith("#") && readNote(words.join(" "));
      if (note) details.push([target, note]);
      else skip(`the note "${[type, ...rest].join(" ")}"`);
    } else {
      refuse("an id that starts with T, E, R, A, M, N, # or *, and then a tab");
    }
  }

  const { connectives, unrelated, ...stated } = readConnectives(frames, inhibiting);
  const events = frames.filter((frame) => !connectives.has(frame));
  for (const { frame, why } of stated.unused) skipAt(frame.place, `${frame.id}: ${why}`);
  for (const { id, written, place } of events)
    if (written) skipAt(place, `the arguments of ${id}, ${written}`);

  const triggers = new Map(frames.map(({ id, trigger }) => [id, trigger]));
  const regionOf = (id: string): string => triggers.get(id) ?? id;
  const statusOf = new Map([...statuses].map(([id, status]) => [regionOf(id), status]));
  const detailsOf = Map.groupBy(details, ([id]) => regionOf(id));
  const happenings = new Set([
    ...events.map(({ trigger }) => trigger),
    ...[...connectives].flatMap(({ roles }) => [...roles.values()]),
  ]);
  for (const { trigger } of connectives) regions.delete(trigger);
  return {
    regions: [...regions.values()].map((region) => ({
      ...region,
      ...Object.assign({}, ...(detailsOf.get(region.id) ?? []).map(([, some]) => some)),
      status: statusOf.get(region.id),
      isEvent: happenings.has(region.id) || configuration.events.includes(region.type),
    })),
    links: [...links, ...stated.links].map((link) => ({
      ...link,
      source: regionOf(link.source),
      target: regionOf(link.target),
    })),
    offered: configuration.relations,
    ...(connectives.size > 0 && { notCausal: unrelated }),
    problems,
  };
}

function roleAndId(argument: string): Pair {
  const [role = "", id = ""] = argument.split(":");
  return [role, id];
}

/** Roles have any names. Numbered ones, and those of an arrow's ends, say which comes first whatever the label. */
function readLink(label: string, ends: readonly string[]): SavedLink | undefined {
  const [[first, source] = ["", ""], [second, target] = ["", ""]] = ends.map(roleAndId);
  if (!source || !target) return undefined;
  const rank = (role: string): number =>
    /^(?:source|from)$/i.test(role) ? 0 : /^(?:target|to)$/i.test(role) ? 1 : Number(/\d+$/.exec(role)?.[0]);
  if (rank(first) > rank(second)) return { source: target, label, target: source };
  return { source, label, target, ...(!(rank(first) < rank(second)) && { roles: [first, second] }) };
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
