import type { Edge, Mention } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";
import { mentionId } from "./parse-text.ts";

export const SAME = "SAME";

const taskOf = new Map(
  mavenEreScheme.tasks.flatMap((task) =>
    task.labels.map(({ name }) => [task.clusters ? SAME : name, task] as const),
  ),
);

export const isTemporal = ({ label }: Edge): boolean => taskOf.get(label)?.name === "temporal";
export const isCausal = ({ label }: Edge): boolean => taskOf.get(label)?.name === "causal";

/** Reads lines such as `1 BEFORE 2,3 CAUSE 4`. A faulty link is left out. */
export function parseLinks(
  lines: readonly string[],
  mentions: readonly Mention[],
): { links: Edge[]; faults: string[] } {
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const links: Edge[] = [];
  const faults = new Set<string>();
  for (const line of lines) {
    const words = line
      .trim()
      .replace(/\s*,\s*/g, ",")
      .split(/\s+/);
    if (words.length < 3 || words.length % 2 === 0) {
      faults.add(`"${line}" is not "ids LABEL ids"`);
      continue;
    }
    for (let at = 1; at < words.length; at += 2) {
      const [left = "", label = "", right = ""] = words.slice(at - 1, at + 2);
      for (const source of left.split(",").map(mentionId)) {
        for (const target of right.split(",").map(mentionId)) {
          const link = { source, label, target };
          const fault = findFault(link, byId);
          if (fault) faults.add(`"${line}": ${fault}`);
          else links.push(link);
        }
      }
    }
  }
  return { links, faults: [...faults] };
}

function findFault(link: Edge, byId: ReadonlyMap<string, Mention>): string | undefined {
  const task = taskOf.get(link.label);
  if (!task) return `${link.label} is none of ${[...taskOf.keys()].join(", ")}`;
  if (link.source === link.target) return `${link.source} is related to itself`;
  for (const id of [link.source, link.target]) {
    const mention = byId.get(id);
    if (!mention) return `no mark has the id ${id.replace(/^e(?=\d)/, "")}`;
    if (!task.kinds.includes(mention.kind)) return `${link.label} cannot relate the time ${id}`;
    if (mention.status && isTemporal(link)) {
      return `"${mention.text}" is ${mention.status}, so it has no temporal relation`;
    }
  }
  return undefined;
}
