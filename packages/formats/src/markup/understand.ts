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

/** The usual names for the source and the target of the default scheme's labels. */
const LEADS =
  /^(?:(?:cause|reason|(?:pre)?condition) (?:effect|result|consequence)|(?:parent|whole) (?:child|part)|before after|earlier later|first second|head tail)$/i;
const leads = (roles: Pair): boolean => LEADS.test(roles.join(" "));

/** Sorts a tool's regions into events and times, and its arrows into links and coreference. */
export function understand(saved: Saved, scheme: Scheme): Returned {
  const problems: Problem[] = [...saved.problems];
  const [findLabel, tasks] = [createLabelFinder(scheme), tasksByLabel(scheme.tasks)];
  const joinsEvents = ({ label }: Edge): boolean => {
    const task = tasks.get(findLabel(label));
    return task !== undefined && !task.clusters;
  };
  const regions = readRegions(saved, joinsEvents, problems);
  const known = new Set(regions.map(({ id }) => id));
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
    } else if (!task || !link.roles || scheme.rules.symmetric?.includes(label) || leads(link.roles)) {
      links.push({ source, label, target });
    } else if (leads([link.roles[1], link.roles[0]])) {
      links.push({ source: target, label, target: source });
    } else {
      const roles = link.roles.join(" and ");
      skip(
        "unclear-link",
        `the roles ${roles} give no direction, as Arg1 and Arg2 do, so the pair is unknown`,
      );
      unclear.push(endsOf(link));
    }
  }
  return { regions, links, groups: joinClusters(same), unclear, problems };
}

/**
 * Another project has its own types. Those that links of our labels join are taken for events, and the rest are
 * entities. Other links count only where nothing else shows an event.
 */
function readRegions(
  { regions, links }: Saved,
  joinsEvents: (link: Edge) => boolean,
  problems: Problem[],
): Region[] {
  function typesIn(some: readonly Edge[]): Set<string> {
    const linked = new Set(some.flatMap(endsOf));
    const events = regions.filter(
      ({ id, type, isEvent }) => isEvent || /^event$/i.test(type) || linked.has(id),
    );
    return new Set(events.map(({ type }) => type).filter((type) => !TIME.test(type)));
  }
  const sure = typesIn(links.filter(joinsEvents));
  const eventTypes = sure.size > 0 ? sure : typesIn(links);
  const kindOf = (type: string): MentionKind | undefined =>
    TIME.test(type) ? "time" : eventTypes.has(type) ? "event" : undefined;
  return regions.flatMap(({ id, type, spans, status, phrase, when, key, place }) => {
    const kind = kindOf(type);
    if (kind && spans.length > 0)
      return { id, kind, spans: spans.toSorted((a, b) => a.start - b.start), status, phrase, when, key };
    const why = kind ? "it covers no text" : `"${type}" is no type of event or time`;
    problems.push({ code: "unread-annotation", message: `${place}: skipped ${id}: ${why}.` });
    return [];
  });
}
