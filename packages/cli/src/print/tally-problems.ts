import { type EventDocument, faultsOf } from "@erekit/ere-types";
import { warn } from "./terminal-reporter.ts";

const MOST_NAMED = 10;

/** Prints at the end each kind of problem with its count, and what is incomplete. `finish` says whether any is. */
export function createTally(): { add(graph: EventDocument): void; finish(): boolean } {
  const kinds = new Map<string, { count: number; example: string }>();
  const named: string[] = [];
  let documents = 0;
  let incomplete = 0;
  return {
    add({ id, problems = [] }) {
      documents++;
      const failure = problems.find(({ failed }) => failed);
      if (failure && ++incomplete <= MOST_NAMED) named.push(`  ${id}: ${failure.message}`);
      for (const { code, message } of faultsOf({ problems })) {
        const { count, example } = kinds.get(code) ?? { count: 0, example: `${id}: ${message}` };
        kinds.set(code, { count: count + 1, example });
      }
    },
    finish() {
      for (const [code, { count, example }] of kinds) warn(`${code} (${count}), such as ${example}`);
      if (incomplete === 0) return false;
      if (incomplete > MOST_NAMED)
        named.push(`  and ${incomplete - MOST_NAMED} more, with "failed" among their "problems"`);
      warn([`${incomplete} of ${documents} documents have work missing.`, ...named].join("\n"));
      return true;
    },
  };
}
