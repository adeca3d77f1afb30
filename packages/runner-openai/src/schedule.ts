import { Readable } from "node:stream";
import { inBatches, type LanguageModel, type Reply, type Request } from "@erekit/ere-types";
import PQueue from "p-queue";
import type { Asker } from "./asker.js";
import type { Endpoint } from "./dialects/dialect.js";
import { Fault } from "./http/fault.js";

/** How many questions make it worth another slot's reading the document. */
const QUESTIONS_A_SLOT = 32;

/**
 * Answers any number of calls at once, with at most `concurrency` requests in flight, in an order that lets the
 * server read each context once. Earlier calls go first, so that their contexts can leave its cache.
 */
export function schedule(
  asker: Asker,
  { prefixCache, concurrency }: Pick<Endpoint, "prefixCache" | "concurrency">,
): LanguageModel["answer"] {
  const lanes = new PQueue({ concurrency });
  let calls = 0;

  return (requests) => {
    const priority = -calls++;
    const replies = new Readable({ objectMode: true, read() {} });
    let hang: Fault | undefined;

    async function ask(batch: readonly Request[]): Promise<Reply[]> {
      try {
        // If one question about a text hangs the server, each of the others could take as long.
        if (hang) throw hang;
        return await asker.ask(batch);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (error.kind === "timeout") hang = error;
        return batch.map(({ id }) => ({ id, text: `the server failed: ${error.message}`, finish: "error" }));
      }
    }

    /** Holds a lane, and asks in turn. */
    const run = (some: readonly Request[]): Promise<void> =>
      lanes.add(
        async () => {
          for (const batch of inBatches(some, asker.together))
            if (!replies.destroyed) for (const reply of await ask(batch)) replies.push(reply);
        },
        { priority },
      );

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
  const groups = new Map<string, Request[]>();
  for (const request of requests) {
    const group = groups.get(request.prompt.context) ?? [];
    if (group.push(request) === 1) groups.set(request.prompt.context, group);
  }
  return [...groups.values()];
}
