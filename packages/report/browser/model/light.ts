import type { Edge } from "@erekit/ere-types";
import { findChain } from "@erekit/transitivity";
import { type Link, type Model, type Node, verdictsOf } from "./build-model.ts";

/** By mention id or link key, which outlast a change of filters. */
export type Choice = { readonly mention: string } | { readonly link: string };

/** What a choice lights, in every view. */
export interface Lit {
  readonly node?: Node;
  readonly link?: Link;
  /** The chosen event, or the ends of the chosen link. */
  readonly chosen: ReadonlySet<Node>;
  readonly near: ReadonlySet<Node>;
  /** The keys of the chosen event's links, or of the chain that implies the chosen link. */
  readonly nearLinks: ReadonlySet<string>;
  readonly chain: readonly Edge[];
}

/** `links` may be chosen, and `shown` are lit with it. */
export function light(
  choice: Choice | undefined,
  model: Model,
  links: readonly Link[],
  shown: readonly Link[],
): Lit {
  const node = choice && "mention" in choice ? model.nodes.get(choice.mention) : undefined;
  const link = choice && "link" in choice ? links.find(({ key }) => key === choice.link) : undefined;
  const chain = link ? chainOf(link, model, shown) : [];
  const isStep = (one: Link): boolean => chain.some((step) => states(one, step, model));
  const nearLinks = shown.filter((one) => one.from === node || one.to === node || isStep(one));
  // Nearly every event is before or after any other, so those links would light them all.
  const drawn = nearLinks.filter(({ task }) => link || model.view.tasks.some((one) => one.task === task));
  return {
    node,
    link,
    chosen: new Set(link ? [link.from, link.to] : node ? [node] : []),
    near: new Set(drawn.flatMap(({ from, to }) => [from, to])),
    nearLinks: new Set(nearLinks.map(({ key }) => key)),
    chain,
  };
}

function states({ from, label, to }: Link, step: Edge, { nodes, scheme }: Model): boolean {
  const [source, target] = [nodes.get(step.source), nodes.get(step.target)];
  const isTurned = source === to && target === from && scheme.rules.symmetric?.includes(label) === true;
  return step.label === label && ((source === from && target === to) || isTurned);
}

/** The chain that its rationale gives, if every step is shown. Otherwise one of shown links that imply it. */
function chainOf(link: Link, model: Model, shown: readonly Link[]): readonly Edge[] {
  const given = rationaleOf(link)?.chain;
  if (given?.every((step) => shown.some((one) => states(one, step, model)))) return given;
  if (link.standing !== "implied") return [];
  const isOnItsSide = (other: Link): boolean =>
    verdictsOf(link).includes("miss")
      ? verdictsOf(other).some((verdict) => verdict !== "false")
      : !verdictsOf(other).includes("miss");
  const direct = shown.filter(
    (one) => one.task === link.task && one.standing === "direct" && isOnItsSide(one),
  );
  return findChain(direct, link, { rules: model.scheme.rules }) ?? [];
}

export const rationaleOf = ({ relations }: Link) => relations.find(({ rationale }) => rationale)?.rationale;
