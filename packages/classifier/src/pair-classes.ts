import { type Edge, type Mention, type Scheme, softmax, type Task } from "@erekit/ere-types";

/** What a pair in text order can be, besides unrelated. */
interface PairClass {
  readonly label: string;
  /** The later mention is the relation's source. */
  readonly reversed: boolean;
  readonly symmetric: boolean;
}

/** One task's part of the network's output. Class 0 is "unrelated", and class n is `classes[n - 1]`. */
export interface Head {
  readonly task: Task;
  readonly classes: readonly PairClass[];
  readonly offset: number;
}

export const UNRELATED = 0;

/** A head for every task of the scheme, trained or not, so that further training can add a task. */
export function headsOf(scheme: Scheme): Head[] {
  let offset = 0;
  return scheme.tasks.map((task) => {
    const classes = task.labels.flatMap(({ name: label }) => {
      const symmetric = Boolean(task.clusters || scheme.rules.symmetric?.includes(label));
      return (symmetric ? [false] : [false, true]).map((reversed) => ({ label, reversed, symmetric }));
    });
    const head = { task, classes, offset };
    offset += classes.length + 1;
    return head;
  });
}

export function classOf({ classes }: Head, label: string, reversed: boolean): number {
  const own = classes.findIndex((one) => one.label === label);
  return own + 1 + Number(reversed && classes[own + 1]?.label === label);
}

/**
 * The likeliest relation of a pair, whose logits start at `row`. Nothing, if the task is not for their kinds.
 * If `pooled`, labels of one direction count together: doubt between CAUSE and PRECONDITION is no doubt of the link.
 */
export function likeliest(
  { task, classes, offset }: Head,
  logits: Float32Array,
  row: number,
  [a, b]: readonly [Mention, Mention],
  pooled: boolean,
): (Edge & { confidence: number }) | undefined {
  if (!task.kinds.includes(a.kind) || !task.kinds.includes(b.kind)) return undefined;
  const probabilities = softmax(logits, row + offset, classes.length + 1).slice(1);
  const pools = classes.map(({ symmetric, reversed }, at) =>
    pooled ? (symmetric ? 2 : Number(reversed)) : at,
  );
  const totals: number[] = [];
  for (const [at, pool] of pools.entries())
    totals[pool] = (totals[pool] ?? 0) + (probabilities[at] as number);
  const totalOf = (at: number): number => totals[pools[at] as number] as number;
  let best = 0;
  for (let at = 1; at < classes.length; at++) {
    if ((totalOf(at) - totalOf(best) || (probabilities[at] as number) - (probabilities[best] as number)) > 0)
      best = at;
  }
  const { label, reversed } = classes[best] as PairClass;
  return {
    source: (reversed ? b : a).id,
    label,
    target: (reversed ? a : b).id,
    confidence: Math.min(1, totalOf(best)),
  };
}
