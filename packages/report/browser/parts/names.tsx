import type { Edge } from "@erekit/ere-types";
import type { Clause } from "@erekit/extract";
import type { Verdict } from "@erekit/scoring";
import type { Node } from "../model/build-model.ts";
import { phraseOf } from "../model/name-node.ts";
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

export const Phrase = ({ clause: { before, trigger, after } }: { clause: Clause }) => (
  <bdi class="phrase">
    {before}
    <b class="trigger">{trigger}</b>
    {after}
  </bdi>
);

/** Its number and phrase. With no phrase, its trigger, then as much of its clause as there is room for. */
export const NodeLabel = ({ node }: { node: Node }) => (
  <>
    <Badge node={node} />
    {node.isPhrased && node.clause ? (
      <Phrase clause={node.clause} />
    ) : (
      <>
        <bdi class="trigger">{triggerOf(node)}</bdi> <bdi class="context">{wordsOf(node)}</bdi>
      </>
    )}
    <span class="tags">
      <NodeTags node={node} />
    </span>
  </>
);

/** One mention's phrase or words, with its event's number and status. As a button, it goes to that event. */
export function MentionName({ id, isButton }: { id: string; isButton?: boolean | undefined }) {
  const { model, choose } = useScene();
  const [node, mention] = [model.nodes.get(id), model.mentions.get(id)];
  const phrase = mention && phraseOf(mention, model.document.text);
  const name = (
    <>
      {node && <Badge node={node} />}
      {phrase ? <Phrase clause={phrase} /> : <bdi class="trigger">{mention?.text ?? id}</bdi>}
      {node?.status && <span class="tag status">{node.status}</span>}
    </>
  );
  const look = classes("name", node?.status);
  if (!isButton || !node) return <span class={look}>{name}</span>;
  return (
    <button type="button" class={look} data-item tabIndex={-1} onClick={() => choose({ mention: id })}>
      {name}
    </button>
  );
}

export function EdgeLine({
  edge: { source, label, target },
  hasButtons,
}: {
  edge: Edge;
  hasButtons?: boolean;
}) {
  const { rules } = useScene().model.scheme;
  // Coreference has no rules.
  const isMutual = rules.symmetric?.includes(label) || !rules.labels.includes(label);
  return (
    <span class="edge-line">
      <MentionName id={source} isButton={hasButtons} />{" "}
      <bdi class={classes("label", isMutual && "mutual")}>{label}</bdi>{" "}
      <MentionName id={target} isButton={hasButtons} />
    </span>
  );
}
