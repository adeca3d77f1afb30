import {
  confidenceOf,
  type EventDetails,
  type EventDocument,
  type Linker,
  type Links,
  type Passage,
  type Problem,
  type Relation,
  type Span,
  type Task,
  tasksByLabel,
} from "@erekit/ere-types";
import { overWindows } from "./over-windows.ts";

/** Below this a pair is not worth its memory, and no threshold is fitted. */
export const LEAST_CONFIDENCE = 0.01;

/**
 * Links every window, and keeps one label for each ordered pair and task: the most confident,
 * or among equals the first claimed.
 */
export async function linkDocument(
  document: EventDocument,
  linker: Linker,
  tasks: readonly Task[],
): Promise<Links> {
  const taskOf = tasksByLabel(tasks);
  const best = new Map<string, Relation>();
  const problems: Problem[] = [];
  const details = new Map<string, EventDetails>();
  const scored = new Map(tasks.map(({ name }) => [name, [] as Span[]]));
  let count = 0;

  const link = async (passage: Passage) => ({ passage, links: await linker.link(passage, tasks) });
  for await (const { passage, links } of overWindows(document, linker, link)) {
    count++;
    const { offset, text } = passage;
    for (const [task, spans] of scored) {
      for (const { start, end } of links.windows?.[task] ?? [{ start: 0, end: text.length }])
        spans.push({ start: offset + start, end: offset + end });
    }
    for (const problem of links.problems) problems.push(problem);
    for (const one of links.details ?? []) details.getOrInsert(one.mention, one);
    for (const pair of links.pairs) {
      if (confidenceOf(pair) < LEAST_CONFIDENCE || !taskOf.has(pair.label)) continue;
      const key = JSON.stringify([taskOf.get(pair.label)?.name, pair.source, pair.target]);
      const rival = best.get(key);
      if (!rival || confidenceOf(pair) > confidenceOf(rival)) best.set(key, pair);
      if (rival && pair.confidence === undefined && rival.label !== pair.label) {
        const message = `${pair.source} ${pair.label} ${pair.target} gives way to an earlier ${rival.label}`;
        problems.push({ code: "second-label", message });
      }
    }
  }

  if (count > 1) {
    const message = `it is longer than the model's context: mentions that share none of its ${count} windows were not compared`;
    problems.push({ code: "windowed", message });
  }
  const partial = [...scored].filter(
    ([, spans]) => !spans.some(({ start, end }) => end - start === document.text.length),
  );
  return {
    pairs: [...best.values()],
    ...(details.size > 0 && { details: [...details.values()] }),
    ...(partial.length > 0 && { windows: Object.fromEntries(partial) }),
    problems,
  };
}
