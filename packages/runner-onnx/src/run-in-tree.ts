import { setImmediate } from "node:timers/promises";
import { inBatches } from "@erekit/ere-types";
import type { Waiting } from "@erekit/prompts";
import type { Decoder, Step } from "./decoder.ts";
import { createTokenTree, type TokenTree, type Twig } from "./token-tree.ts";

interface Running extends Waiting {
  readonly last: Twig;
}

type Read = (step: Step) => ReturnType<Decoder["read"]>;

/** Each step reads all the weights, but each token pays for all the others of its step. */
const STEP_TOKENS = 128;
/** Attention is worked out for every token held, seen or not. No job starts while more are another's. */
const MOST_UNSEEN = 400;
const HIDDEN = -1e30;

/** Runs the jobs side by side, and reads what their texts share once. It yields after each round of probes. */
export async function* runInTree(
  jobs: Iterator<Waiting, undefined>,
  read: Read,
  batchSize: number,
): AsyncIterable<void> {
  const tree = createTokenTree();
  const unread = new Set<Twig>();
  const hold = (job: Waiting): Running => ({ ...job, last: tree.hold(job.tokens, unread) });
  let running: Running[] = [];
  let next = jobs.next().value;

  function startMore(): void {
    for (; next && running.length < batchSize; next = jobs.next().value) {
      if (running.length > 0 && tree.size() - tree.countHeld(next.tokens) > MOST_UNSEEN) return;
      running.push(hold(next));
    }
  }

  for (startMore(); running.length > 0; startMore()) {
    // Its keys may be known already, but not its logits.
    for (const { last } of running) unread.add(last);
    const replies = new Map<Running, readonly number[]>();
    const twigs = [...unread].sort((a, b) => a.position - b.position);
    unread.clear();
    const size = Math.ceil(twigs.length / Math.ceil(twigs.length / STEP_TOKENS));
    for (const batch of inBatches(twigs, size)) await readBatch(batch, running, { tree, read, replies });

    const before = running;
    running = before.flatMap((job) => job.resume(replies.get(job) ?? []) ?? []).map(hold);
    // The document must be held by someone while those that end let go of it.
    if (running.length === 0) startMore();
    for (const { last } of before) tree.release(last);
    yield;
  }
}

async function readBatch(
  twigs: readonly Twig[],
  running: readonly Running[],
  { tree, read, replies }: { tree: TokenTree; read: Read; replies: Map<Running, readonly number[]> },
): Promise<void> {
  const places = new Map(twigs.map((twig, at) => [twig, at]));
  const remembered = tree.extent();
  const width = remembered + twigs.length;
  const mask = new Float32Array(twigs.length * width).fill(HIDDEN);
  for (const [row, twig] of twigs.entries()) {
    for (let seen: Twig | undefined = twig; seen; seen = seen.parent)
      mask[row * width + (seen.cell ?? remembered + (places.get(seen) as number))] = 0;
  }

  const due = running.filter(({ last }) => places.has(last));
  const placeOf = ({ last }: Running): number => places.get(last) as number;
  const { logits, likeliest } = await read({
    tokens: twigs.map(({ token }) => token),
    positions: twigs.map(({ position }) => position),
    mask,
    cells: twigs.map(tree.place),
    asking: due.flatMap((job) => job.allowed.map(() => placeOf(job))),
    allowed: due.flatMap(({ allowed }) => allowed),
    writing: due.filter(({ allowed }) => allowed.length === 0).map(placeOf),
  });
  for (const job of due) {
    const { length } = job.allowed;
    replies.set(job, length > 0 ? logits.splice(0, length) : likeliest.splice(0, 1));
  }
  // ONNX Runtime runs on this thread, and signals and timers need a turn.
  await setImmediate();
}
