import { type Decoding, startDecodings } from "@erekit/prompts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Step } from "./decoder.ts";
import { runInTree } from "./run-in-tree.ts";

const hash = (tokens: readonly number[]) =>
  tokens.reduce((sum, token) => (sum * 31 + token + 1) % 1_000_003, 0);

/** A decoder whose answer is a hash of exactly what the mask lets a token see, in the order of positions. */
function hashingDecoder() {
  const memory: { token: number; position: number }[] = [];
  const counts = { tokens: 0, widest: 0 };
  async function read({ tokens, positions, mask, cells, asking, allowed, writing }: Step) {
    const width = mask.length / tokens.length;
    const added = tokens.map((token, at) => ({ token, position: positions[at] }));
    const columns = [...memory.slice(0, width - tokens.length), ...added];
    const seenBy = (row: number) =>
      hash(
        columns
          .filter((_, column) => mask[row * width + column] === 0)
          .sort((a, b) => a.position - b.position)
          .map(({ token }) => token),
      );
    for (const [at, cell] of cells.entries()) memory[cell] = added[at];
    counts.tokens += tokens.length;
    counts.widest = Math.max(counts.widest, width);
    return { logits: asking.map((row, at) => seenBy(row) + allowed[at]), likeliest: writing.map(seenBy) };
  }
  return { read, counts };
}

async function run(cases, batchSize = 24, contextLength = 10_000) {
  function* decoding(probes): Decoding<number[][]> {
    const replies = [];
    for (const probe of probes) replies.push(yield probe);
    return replies;
  }
  const { read, counts } = hashingDecoder();
  const outcomes = [];
  const jobs = cases.map(({ prompt, probes }) => ({ prompt, decoding: decoding(probes) }));
  for await (const _ of runInTree(startDecodings(jobs, contextLength, outcomes), read, batchSize));
  return { values: outcomes.sort((a, b) => a.index - b.index).map(({ value }) => value), ...counts };
}

const text = (minLength: number) => fc.array(fc.nat(2), { minLength, maxLength: 6 });
const DOCUMENT = Array.from({ length: 300 }, (_, at) => at);

test("each probe is answered from its own text alone, however the texts overlap and go back", async () => {
  const job = fc.record({
    prompt: fc.tuple(fc.constantFrom([], DOCUMENT), text(1)).map((parts) => parts.flat()),
    probes: fc.array(fc.record({ written: text(0), allowed: text(0) }), { maxLength: 5 }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(job, { maxLength: 12 }),
      fc.integer({ min: 1, max: 5 }),
      async (cases, size) => {
        expect((await run(cases, size)).values).toEqual(
          cases.map(({ prompt, probes }) =>
            probes.map(({ written, allowed }) =>
              (allowed.length > 0 ? allowed : [0]).map((token) => hash([...prompt, ...written]) + token),
            ),
          ),
        );
      },
    ),
  );
});

const probes = [{ written: [], allowed: [0] }];

test.each([1, 24])("a document is read once, with %i questions at a time", async (size) => {
  const questions = Array.from({ length: 50 }, (_, at) => ({ prompt: [...DOCUMENT, at], probes }));
  expect((await run(questions, size)).tokens).toBe(300 + 50);
});

test("prompts that share nothing are not all held at once", async () => {
  const questions = Array.from({ length: 20 }, (_, at) => ({ prompt: [at, ...DOCUMENT], probes }));
  expect((await run(questions)).widest).toBeLessThan(4 * 301);
});

test("an answer that would outgrow the context has no value", async () => {
  const growing = [...probes, { written: [1, 2], allowed: [0] }];
  expect((await run([{ prompt: [1, 2], probes: growing }], 1, 4)).values).toEqual([undefined]);
});
