import { type Edge, type Mention, type Scheme, softmax, type Task } from "@erekit/ere-types";

/** What a pair in text order can be, besides unrelated. */
interface PairClass {
  readonly label: string;
  /** The later mention is the relation's source. */
  readonly reversed: boolean;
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
    const classes = task.labels.flatMap(({ name: label }) =>
      (task.clusters || scheme.rules.symmetric?.includes(label) ? [false] : [false, true]).map(
        (reversed) => ({
          label,
          reversed,
        }),
      ),
    );
    const head = { task, classes, offset };
    offset += classes.length + 1;
    return head;
  });
}

export function classOf({ classes }: Head, label: string, reversed: boolean): number {
  const own = classes.findIndex((one) => one.label === label);
  return own + 1 + Number(reversed && classes[own + 1]?.label === label);
}

/** The likeliest relation of a pair, whose logits start at `row`. Nothing, if the task is not for their kinds. */
export function likeliest(
  { task, classes, offset }: Head,
  logits: Float32Array,
  row: number,
  a: Mention,
  b: Mention,
): (Edge & { confidence: number }) | undefined {
  if (!task.kinds.includes(a.kind) || !task.kinds.includes(b.kind)) return undefined;
  const chances = softmax(logits, row + offset, classes.length + 1);
  let best = 1;
  for (let at = 2; at < chances.length; at++)
    if ((chances[at] as number) > (chances[best] as number)) best = at;
  const { label, reversed } = classes[best - 1] as PairClass;
  return {
    source: (reversed ? b : a).id,
    label,
    target: (reversed ? a : b).id,
    confidence: chances[best] as number,
  };
}
