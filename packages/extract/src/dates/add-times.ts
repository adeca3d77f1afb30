import { byPosition, type Mention } from "@erekit/ere-types";
import { readBlocks } from "../blocks/read-blocks.ts";
import { overlaps } from "../blocks/spans.ts";
import { findTimes, MONTH } from "./find-times.ts";

/** A bare number or a month's name is a time only where the rules say so, and an age is none. */
const DOUBTFUL = new RegExp(String.raw`^(?:[^\p{L}]*|v[\d.]+|${MONTH})$|[ -]old$`, "u");

/** The mentions with the times that the rules find, which take the place of any times that they overlap. */
export function addTimes(text: string, mentions: readonly Mention[]): Mention[] {
  const found = findTimes(text);
  const { verbatim } = readBlocks(text);
  const stays = (time: Mention): boolean =>
    !overlaps(found, time) &&
    !overlaps(verbatim, time) &&
    !DOUBTFUL.test(time.text) &&
    !/^[ -](?:old|of age)\b/.test(text.slice(time.end, time.end + 8));
  const times = found.map(
    (span): Mention => ({ id: "", kind: "time", ...span, text: text.slice(span.start, span.end) }),
  );
  const taken = new Set(mentions.filter(({ kind }) => kind === "event").map(({ id }) => id));
  let count = 0;
  const nextId = (): string => (taken.has(`t${count++}`) ? nextId() : `t${count - 1}`);
  return [...mentions.filter((mention) => mention.kind === "event" || stays(mention)), ...times]
    .sort(byPosition)
    .map((mention) => (mention.kind === "time" ? { ...mention, id: nextId() } : mention));
}
