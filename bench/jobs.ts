// The memory of `ere extract` as a job grows, and the time to repeat one from the answer cache.
import { jsonLines, writeOutput } from "@erekit/store";
import { startMock } from "../test/support/mock-server.ts";
import { costCells, measureEre, range, type Suite } from "./harness/index.ts";

export const suite: Suite = async function* ({ short, wants, scratch }) {
  const mock = await startMock("vllm", { records: false });
  const models = { builtin: [], "a mock server": ["--server", mock.url, "--tasks", "causal"] };
  const rows = [];
  try {
    for (const [name, options] of Object.entries(models).filter(([one]) => wants(one))) {
      // vLLM's answers are not kept once a job is whole.
      const counts = [2000, 20_000, ...(name === "builtin" ? [2000] : [])];
      for (const [run, count] of (short ? [2] : counts).entries()) {
        const reports = range(count).map((id) => ({
          id,
          text: `Seal ${id} cracked, so oil leaked and the pump stopped.`,
        }));
        await writeOutput(scratch("in.jsonl"), jsonLines(reports));
        const cost = await measureEre(
          ["extract", scratch("in.jsonl"), "-o", scratch("out.jsonl"), ...options],
          {
            env: { ERE_ANSWER_CACHE: scratch(`${name} ${count}`) },
          },
        );
        rows.push({
          Model: run === 2 ? `${name}, from the cache` : name,
          Documents: count,
          ...costCells(cost),
        });
      }
    }
  } finally {
    await mock.close();
  }
  yield { title: "One-sentence documents", rows };
};
