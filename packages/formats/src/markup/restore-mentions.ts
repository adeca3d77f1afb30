import type { Mention, Problem, Span } from "@erekit/ere-types";
import { codePoints } from "../text/code-points.ts";
import { restoreDetails } from "./details.ts";
import { extentOf, type Original, type Region, spansKey } from "./markup.ts";

/** By region, its mention. One that was sent keeps its id, and all its other fields unless it was changed. */
export function restoreMentions(
  regions: readonly Region[],
  text: string,
  original: Original | undefined,
  problems: Problem[],
): Map<string, Mention> {
  const before = original?.document.mentions ?? [];
  const sent = original?.shown.regions ?? [];
  const matches = matchRegions(regions, sent);
  const taken = new Set(before.map(({ id }) => id));
  const { toUnits } = codePoints(text);

  function restore(region: Region): Mention {
    const at = matches.get(region) ?? -1;
    const [was, shown] = [before[at], sent[at]];
    const change = { text, was, shown: shown ?? {}, returned: region };
    return restoreDetails(place(region, was, shown), change, problems);
  }

  function place(region: Region, was: Mention | undefined, shown: Region | undefined): Mention {
    const { kind, status } = region;
    if (was && shown?.kind === kind && spansKey(shown.spans) === spansKey(region.spans)) {
      const { status: _changed, ...rest } = was;
      return shown.status === status ? was : { ...rest, ...(status && { status }) };
    }
    let id = was?.id ?? region.id;
    while (!was && taken.has(id)) id += "b";
    taken.add(id);
    const parts = joinLines(region.spans.map(toUnits), text);
    const { start, end } = extentOf(parts);
    return {
      id,
      kind,
      start,
      end,
      text: text.slice(start, end),
      ...(parts[1] && { parts }),
      ...(status && { status }),
    };
  }
  return new Map(regions.map((region) => [region.id, restore(region)]));
}

/** The index in `sent` of each region that was there. brat gives a deleted region's id to a new one, so places count too. */
function matchRegions(regions: readonly Region[], sent: readonly Region[]): Map<Region, number> {
  const places = new Map(sent.map(({ id }, at) => [id, at]));
  const matches = new Map<Region, number>();
  for (const region of regions) {
    const at = places.get(region.id) ?? -1;
    const [now, then] = [extentOf(region.spans), extentOf(sent[at]?.spans ?? [])];
    if (now.start < then.end && then.start < now.end) matches.set(region, at);
  }
  const used = new Set(matches.values());
  const free = new Map(sent.flatMap(({ spans }, at) => (used.has(at) ? [] : [[spansKey(spans), at]])));
  for (const region of regions.filter((one) => !matches.has(one))) {
    const at = free.get(spansKey(region.spans));
    if (at !== undefined) matches.set(region, at);
    free.delete(spansKey(region.spans));
  }
  return matches;
}

/** brat cuts a span at each line end, which makes no gap in a trigger. */
function joinLines(spans: readonly Span[], text: string): Span[] {
  const parts: Span[] = [];
  for (const span of spans) {
    const last = parts.at(-1);
    const gap = text.slice(last?.end, span.start);
    if (last && !gap.trim() && !/^[ \t]+$/.test(gap)) parts.splice(-1, 1, extentOf([last, span]));
    else parts.push(span);
  }
  return parts;
}
