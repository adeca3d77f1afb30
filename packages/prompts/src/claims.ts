import {
  edgeKey,
  type Links,
  type Problem,
  type Relation,
  type Reply,
  type Scheme,
  tasksByLabel,
} from "@erekit/ere-types";
import type { Marked } from "./marks.ts";

/** A relation as an answer states it, between marked mentions. */
export interface Claim extends Omit<Relation, "source" | "target"> {
  readonly source: Marked;
  readonly target: Marked;
}

/** Turns claims into pairs, less those that the scheme rules out. Only a written one of those is a problem. */
export function createClaimChecker({ tasks }: Scheme): (claims: readonly Claim[]) => Links {
  const taskOf = tasksByLabel(tasks);
  function faultOf({ source, label, target }: Claim): Problem | undefined {
    if (source.alias === target.alias)
      return { code: "self-relation", message: `${source.alias} is said to be related to itself` };
    const stray = [source, target].find(({ mention }) => !taskOf.get(label)?.kinds.includes(mention.kind));
    return (
      stray && {
        code: "wrong-kind",
        message: `${label} does not relate a ${stray.mention.kind}, such as ${stray.alias}`,
      }
    );
  }
  return (claims) => {
    const pairs: Relation[] = [];
    const problems: Problem[] = [];
    for (const claim of claims) {
      const fault = faultOf(claim);
      if (!fault) pairs.push({ ...claim, source: claim.source.mention.id, target: claim.target.mention.id });
      else if (claim.confidence === undefined) problems.push(fault);
    }
    return { pairs, problems };
  };
}

/** A model that saw only a share of the negatives has its odds of naming anything too high by that share. */
export function correctedChances(
  { probabilities, silence = 0 }: Reply,
  negativesKept = 1,
): number[][] | undefined {
  const correction = negativesKept / (negativesKept * (1 - silence) + silence);
  return probabilities?.map((list) => list.map((chance) => chance * correction));
}

/** A coreference link counts when each event names the other, and is as sure as the less sure of them. */
export function requireMutualClusters({ tasks }: Scheme): (pairs: readonly Relation[]) => Relation[] {
  const taskOf = tasksByLabel(tasks);
  return (pairs) => {
    const links = pairs.filter(({ label }) => taskOf.get(label)?.clusters);
    const byEnds = new Map(links.map((link) => [edgeKey(link), link]));
    const mutual = links.flatMap((link) => {
      const back = byEnds.get(edgeKey({ ...link, source: link.target, target: link.source }));
      if (!back) return [];
      if (link.confidence === undefined || back.confidence === undefined) return [link];
      return [{ ...link, confidence: Math.min(link.confidence, back.confidence) }];
    });
    return [...pairs.filter(({ label }) => !taskOf.get(label)?.clusters), ...mutual];
  };
}
