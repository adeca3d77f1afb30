import type { EventDocument } from "@erekit/ere-types";
import { warn } from "../options.js";
import { reporter } from "../terminal-reporter.js";

/** Shows progress, and at the end each kind of problem with its count. `finish` says whether any work failed. */
export function createTally(): { add(graph: EventDocument): void; finish(): boolean } {
  const started = Date.now();
  const kinds = new Map<string, { count: number; example: string }>();
  let documents = 0;
  let incomplete = 0;
  return {
    add({ id, problems = [] }) {
      documents++;
      if (problems.some(({ failed }) => failed)) incomplete++;
      for (const { code, message } of problems) {
        const { count, example } = kinds.get(code) ?? { count: 0, example: `${id}: ${message}` };
        kinds.set(code, { count: count + 1, example });
      }
      const seconds = (Date.now() - started) / 1000 / documents;
      if (documents > 1) reporter.progress(`${documents} documents, ${seconds.toFixed(1)} s each`);
    },
    finish() {
      reporter.clear();
      for (const [code, { count, example }] of kinds) warn(`${code} (${count}), such as ${example}`);
      if (incomplete > 0) warn(`${incomplete} of ${documents} documents have work missing.`);
      return incomplete > 0;
    },
  };
}
