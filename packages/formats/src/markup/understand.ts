import {
  type Edge,
  joinClusters,
  type MentionKind,
  type Pair,
  type Problem,
  type Scheme,
  tasksByLabel,
} from "@erekit/ere-types";
import { createLabelFinder } from "./labels.ts";
import { endsOf, type Region, type Returned, type Saved } from "./markup.ts";

const TIME = /^(?:time|timex3?|date|duration)$/i;

/** Sorts a tool's regions into events and times, and its arrows into links and coreference. */
export function understand(saved: Saved, scheme: Scheme): Returned {
  const problems: Problem[] = [...saved.problems];
  const regions = readRegions(saved, problems);
  const known = new Set(regions.map(({ id }) => id));
  const [findLabel, tasks] = [createLabelFinder(scheme), tasksByLabel(scheme.tasks)];
  const links: Edge[] = [];
  const same: Edge[] = [];
  const unclear: Pair[] = [];
  for (const link of saved.links) {
    const { source, target } = link;
    const label = findLabel(link.label);
    const task = tasks.get(label);
    const skip = (code: string, why: string) =>
      problems.push({ code, message: `Skipped the link from ${source} to ${target}: ${why}.` });
    if (!known.has(source) || !known.has(target)) {
      skip("dangling-relation", `${known.has(source) ? target : source} is no event or time`);
    } else if (task?.clusters) {
      same.push(link);
    } else if (!label || (task && link.isMutual && !scheme.rules.symmetric?.includes(label))) {
      skip(
        "unclear-link",
        `${label ? `${label} needs one direction` : "it has no label"}, so the pair is unknown`,
      );
      unclear.push(endsOf(link));
    } else {
      links.push({ source, label, target });
    }
  }
  return { regions, links, groups: joinClusters(same), unclear, problems };
}

/** Another project has its own types. Those that its links join are taken for events, and the rest are entities. */
function readRegions({ regions, links }: Saved, problems: Problem[]): Region[] {
  const linked = new Set(links.flatMap(endsOf));
  const eventTypes = new Set(
    regions.flatMap(({ id, type, isEvent }) => (isEvent || linked.has(id) ? type : [])),
  );
  const kindOf = (type: string): MentionKind | undefined =>
    TIME.test(type) ? "time" : /^event$/i.test(type) || eventTypes.has(type) ? "event" : undefined;
  return regions.flatMap(({ id, type, spans, status, place }) => {
    const kind = kindOf(type);
    if (kind && spans.length > 0)
      return { id, kind, spans: spans.toSorted((a, b) => a.start - b.start), status };
    const why = kind ? "it covers no text" : `"${type}" is no type of event or time`;
    problems.push({ code: "unread-annotation", message: `${place}: skipped ${id}: ${why}.` });
    return [];
  });
}
