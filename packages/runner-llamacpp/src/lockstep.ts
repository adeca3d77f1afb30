import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type DecodingJob, type Outcome, startDecodings } from "@erekit/prompts";
import type { LlamaContextSequence, Token } from "node-llama-cpp";

/**
 * Runs the decodings side by side, one on each sequence, with one batch for each step of all of them.
 * llama.cpp splits a batch whose sequences are out of order, so they never run freely.
 */
export async function* runInLockstep<T>(
  sequences: readonly LlamaContextSequence[],
  jobs: readonly DecodingJob<T>[],
): AsyncIterable<Outcome<T>> {
  const used = sequences.slice(0, jobs.length);
  await sharePrefix(used, commonPrefix(jobs.map(({ prompt }) => prompt)));
  const finished: Outcome<T>[] = [];
  // Past its context, node-llama-cpp would make room by dropping the start of the document, without a word.
  const waiting = startDecodings(jobs, used[0]?.contextSize ?? 0, finished);

  let lanes = used.map(() => waiting.next().value);
  while (lanes.some(Boolean)) {
    // Rewinding waits for the context, so all of it comes before any evaluation is queued.
    for (const [at, sequence] of used.entries()) {
      const lane = lanes[at];
      if (lane) await rewind(sequence, lane.tokens.slice(0, -1));
    }
    const logits = await Promise.all(
      used.map((sequence, at) => {
        const lane = lanes[at];
        return lane ? readLogits(sequence, lane.tokens, lane.allowed) : [];
      }),
    );
    lanes = lanes.map((lane, at) => lane && (lane.resume(logits[at] ?? []) ?? waiting.next().value));
    yield* finished.splice(0);
  }
  yield* finished;
}

/** Drops what the sequence holds beyond its agreement with these tokens. */
function rewind(sequence: LlamaContextSequence, tokens: readonly number[]): Promise<void> {
  return sequence.adaptStateToTokens(tokens as Token[], false);
}

/** The logits of the allowed tokens or, if none is named, the likeliest token. */
async function readLogits(
  sequence: LlamaContextSequence,
  tokens: readonly number[],
  allowed: readonly number[],
): Promise<number[]> {
  const missing = tokens.slice(sequence.nextTokenIndex) as Token[];
  const generateNext =
    allowed.length > 0
      ? { logits: { filter: { tokens: allowed as Token[] } } }
      : { token: true, options: { temperature: 0 } };
  const results = await sequence.controlledEvaluate([
    ...missing.slice(0, -1),
    [missing.at(-1) as Token, { generateNext }],
  ]);
  const { logits, token: likeliest } = results.at(-1)?.next ?? {};
  if (allowed.length === 0) return typeof likeliest === "number" ? [likeliest] : [];
  return allowed.map((token) => {
    const logit = logits?.get(token as Token);
    if (logit === undefined) throw new Error(`llama.cpp gave no logit for token ${token}.`);
    return logit;
  });
}

/** Reads the prefix once. Sequences share no memory, and a file is the one public way to copy between them. */
async function sharePrefix(
  sequences: readonly LlamaContextSequence[],
  prefix: readonly number[],
): Promise<void> {
  const [first, ...others] = sequences;
  // Nothing is kept from the last batch, so that a result never depends on what was asked before it.
  for (const sequence of sequences) await sequence.clearHistory();
  if (!first || prefix.length === 0) return;
  await first.evaluateWithoutGeneratingNewTokens(prefix as Token[]);
  if (others.length === 0) return;

  await using folder = await mkdtempDisposable(join(tmpdir(), "erekit-"));
  const state = join(folder.path, "prefix");
  await first.saveStateToFile(state);
  for (const sequence of others) await sequence.loadStateFromFile(state, { acceptRisk: true });
}

function commonPrefix([first = [], ...others]: readonly (readonly number[])[]): readonly number[] {
  const end = first.findIndex((token, at) => others.some((other) => other[at] !== token));
  return end < 0 ? first : first.slice(0, end);
}
