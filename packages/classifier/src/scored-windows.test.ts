import { windowLookup } from "@erekit/ere-types";
import { expect, test } from "vitest";
import { answersFor, groupMentions, lonePairs } from "./groups.ts";
import { trackScoredWindows } from "./scored-windows.ts";

/** Every seventh mention holds the next two. */
function score(count, group) {
  const mentions = Array.from({ length: count }, (_, at) => ({
    id: `${at}`,
    kind: at % 11 === 0 ? "time" : "event",
    start: 10 * at,
    end: 10 * at + (at % 7 === 0 ? 28 : 5),
  }));
  const tracked = trackScoredWindows(mentions);
  const scored = new Set();
  for (const one of group(mentions.map((mention, at) => ({ mention, stem: `${at % 53}` })))) {
    for (const [earlier, later] of one.pairs.filter((pair) => answersFor(one, ...pair))) {
      tracked.add(earlier, later);
      scored.add(`${earlier} ${later}`);
    }
  }
  return { mentions, tracked, scored };
}

test.each([groupMentions, lonePairs])(
  "a window holds only scored pairs, and neighbours share one",
  (group) => {
    const { mentions, tracked, scored } = score(400, group);
    for (const reach of [Infinity, 12]) {
      const windows = tracked.windows(reach);
      const share = windowLookup(windows, mentions);
      const wrong = mentions.flatMap((_, later) =>
        [...Array(later).keys()].filter((earlier) =>
          share(`${earlier}`, `${later}`)
            ? !scored.has(`${earlier} ${later}`) || later - earlier > reach
            : later - earlier <= 8,
        ),
      );
      expect(wrong).toEqual([]);
      expect(windows.length).toBeLessThanOrEqual(400);
    }
    expect(score(40, group).tracked.windows()).toBeUndefined();
  },
);
