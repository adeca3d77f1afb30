import { Readable } from "node:stream";
import { ContextOverflow, inBatches, type LanguageModel, type Reply, type Request } from "@erekit/ere-types";
import PQueue from "p-queue";
import type { Asker } from "./asker.ts";
import type { Endpoint } from "./dialects/dialect.ts";
import { Fault } from "./http/fault.ts";

/** How many questions make it worth another slot's reading the document. */
const QUESTIONS_A_SLOT = 32;
/** A lane that was closed for want of the server's memory opens again after this many answers. */
const ANSWERS_TO_REOPEN = 200;
const MOST_CROWDINGS = 8;

/**
 * Answers any number of calls at once, with at most `concurrency` requests in flight, in an order that lets the
 * server read each context once. Earlier calls go first, so that their contexts can leave its cache.
 */
export function schedule(
  asker: Asker,
  { prefixCache, concurrency }: Pick<Endpoint, "prefixCache" | "concurrency">,
): LanguageModel["answer"] {
  const lanes = new PQueue({ concurrency });
  let [calls, sinceCrowded] = [0, 0];

  return (requests) => {
    const priority = -calls++;
    const replies = new Readable({ objectMode: true, read() {} });
    let hang: Fault | undefined;

    /** Nothing, if the server has no room for these beside the others in flight. */
    async function ask(batch: readonly Request[]): Promise<Reply[] | undefined> {
      try {
        // If one question about a text hangs the server, each of the others could take as long.
        if (hang) throw hang;
        const answered = await asker.ask(batch);
        if (++sinceCrowded % ANSWERS_TO_REOPEN === 0)
          lanes.concurrency = Math.min(concurrency, lanes.concurrency + 1);
        return answered;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (error.kind === "crowded") return undefined;
        if (error.kind === "timeout") hang = error;
        return batch.map(({ id }) => ({ id, text: `the server failed: ${error.message}`, finish: "error" }));
      }
    }

    /** Holds a lane and asks in turn. If the server is crowded, it closes the lane and waits for another. */
    async function run(some: readonly Request[]): Promise<void> {
      const batches = [...inBatches(some, asker.together)];
      async function hold(): Promise<void> {
        for (let batch = batches[0]; batch && !replies.destroyed; batch = batches[0]) {
          const answered = await ask(batch);
          if (!answered) {
            [lanes.concurrency, sinceCrowded] = [Math.max(1, lanes.concurrency - 1), 0];
            return;
          }
          for (const reply of answered) replies.push(reply);
          batches.shift();
        }
      }
      for (let crowdings = 0; batches.length > 0 && !replies.destroyed; crowdings++) {
        if (crowdings > MOST_CROWDINGS + concurrency)
          throw new ContextOverflow("the server's context is full");
        await lanes.add(hold, { priority });
      }
    }

    async function askAbout(group: readonly Request[]): Promise<unknown> {
      if (prefixCache === "per-slot") return Promise.all(Array.from(inBatches(group, QUESTIONS_A_SLOT), run));
      await run(group.slice(0, 1));
      return Promise.all(Array.from(inBatches(group.slice(1), asker.together), run));
    }

    Promise.all(byContext(requests).map(askAbout)).then(
      () => replies.push(null),
      (error) => replies.destroy(error),
    );
    return replies;
  };
}

function byContext(requests: readonly Request[]): Request[][] {
  return [...Map.groupBy(requests, ({ prompt }) => prompt.context).values()];
}
