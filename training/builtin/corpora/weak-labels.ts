import { readFile } from "node:fs/promises";
import type { Edge, EventDocument } from "@erekit/ere-types";
import { parseAnswer } from "@erekit/prompts";
import { closure, repair } from "@erekit/transitivity";
import { clusterPairs } from "../cluster-pairs.ts";

interface Answer {
  readonly document: string;
  readonly event: string;
  readonly alias: string;
  readonly answer: string;
}

/** What a file of the LLMERE authors' answers claims about one document. */
export async function readClaims(path: string, label: string): Promise<(documentId: string) => Edge[]> {
  const lines = (await readFile(path, "utf8")).split("\n").filter(Boolean);
  const answers = lines.map((line): Answer => JSON.parse(line));
  return (documentId) => {
    const own = answers.filter(({ document }) => document === documentId);
    const aliases = new Map(own.map(({ alias, event }) => [alias, event]));
    return own
      .flatMap(({ event, answer }) =>
        parseAnswer(answer, { labels: [label], aliases }).claims.map((claim) => ({
          source: event,
          ...claim,
        })),
      )
      .filter(({ source, target }) => source !== target);
  };
}

export interface Claims {
  readonly coreference: readonly Edge[];
  readonly subevent: readonly Edge[];
}

/** Adds model-labelled clusters and subevents to causal gold, less those that the gold contradicts. */
export function addWeakLabels(document: EventDocument, { coreference, subevent }: Claims): EventDocument {
  const gold = document.relations ?? [];
  const named = new Set(coreference.map(({ source, target }) => `${source} ${target}`));
  const clusters = clusterPairs(
    coreference.filter(
      ({ source, target }) =>
        named.has(`${target} ${source}`) && causalLinks(document, source) === causalLinks(document, target),
    ),
  );

  // Judged as CONTAINS, since SUBEVENT alone would let a part cause its whole.
  const claimed = subevent.map((edge) => ({ ...edge, label: "CONTAINS", confidence: 0.5 }));
  const kept = repair<Edge>([...gold, ...claimed], { clusters })
    .filter(({ label }) => label === "CONTAINS")
    .map(({ source, target }): [string, Edge] => [
      `${source} ${target}`,
      { source, label: "SUBEVENT", target },
    ]);

  const modelLabelled = ["subevent", "coreference"];
  return {
    ...document,
    relations: [...gold, ...closure([...new Map(kept).values()], { clusters })],
    clusters,
    annotated: { ...document.annotated, tasks: ["causal", ...modelLabelled] },
    meta: { ...document.meta, modelLabelled },
  };
}

/** The gold was labelled on whole events, so two mentions of one event have the same causal links. */
function causalLinks({ relations = [], annotated }: EventDocument, id: string): string {
  const unresolved = (annotated?.unknownPairs?.causal ?? []).filter((pair) => pair.includes(id));
  const links = [
    ...relations.filter(({ source }) => source === id).map(({ target }) => `to ${target}`),
    ...relations.filter(({ target }) => target === id).map(({ source }) => `from ${source}`),
    ...unresolved.map(([a, b]) => `with ${a === id ? b : a}`),
  ];
  return [...new Set(links)].sort().join();
}
