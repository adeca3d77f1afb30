import type { Edge } from "@erekit/ere-types";
import type { Verdict } from "@erekit/scoring";
import type { Node } from "../model/build-model.ts";
import { classes, useScene } from "../model/scene.ts";
import { triggerOf, wordsOf } from "../model/words.ts";

export const VERDICTS = {
  hit: { sign: "✓", one: "hit", many: "hits" },
  false: { sign: "✕", one: "false", many: "false" },
  miss: { sign: "○", one: "missed", many: "missed" },
} as const;

export const VERDICT_NAMES = Object.keys(VERDICTS) as Verdict[];

export const VerdictTag = ({ verdict }: { verdict: Verdict }) => (
  <span class={`tag verdict ${verdict}`}>
    {VERDICTS[verdict].sign} {VERDICTS[verdict].one}
  </span>
);

/** Its number on the timeline. A time has none. */
export const Badge = ({ node }: { node: Node }) =>
  node.number !== undefined && <span class="badge">{node.number}</span>;

/** That it did not happen, or that only one side has it. */
export function NodeTags({ node: { status, mentions } }: { node: Node }) {
  const { verdict } = mentions[0];
  return (
    <>
      {status && <span class="tag status">{status}</span>}
      {verdict && mentions.every((one) => one.verdict === verdict) && <VerdictTag verdict={verdict} />}
    </>
  );
}

/** Its number and trigger, then as much of its clause as there is room for. */
export const NodeLabel = ({ node }: { node: Node }) => (
  <>
    <Badge node={node} />
    <bdi class="trigger">{triggerOf(node)}</bdi>
    <span class="context">
      <NodeTags node={node} /> <bdi>{wordsOf(node)}</bdi>
    </span>
  </>
);

/** One mention's words, with its event's number and status. */
export function MentionName({ id }: { id: string }) {
  const { nodes, mentions } = useScene().model;
  const node = nodes.get(id);
  return (
    <span class={classes("name", node?.status)}>
      {node && <Badge node={node} />}
      <bdi class="trigger">{mentions.get(id)?.text ?? id}</bdi>
      {node?.status && <span class="tag status">{node.status}</span>}
    </span>
  );
}

export function EdgeLine({ edge: { source, label, target } }: { edge: Edge }) {
  const { rules } = useScene().model.scheme;
  // Coreference has no rules.
  const isMutual = rules.symmetric?.includes(label) || !rules.labels.includes(label);
  return (
    <span class="edge-line">
      <MentionName id={source} /> <bdi class={classes("label", isMutual && "mutual")}>{label}</bdi>{" "}
      <MentionName id={target} />
    </span>
  );
}
