import type { Relation, Scheme, Task } from "@erekit/ere-types";
import type { Method } from "../method.js";
import { createAsker } from "./questions.js";
import { readReply } from "./read-reply.js";
import type { LlmereSettings } from "./settings.js";
import { createTeacher } from "./teacher.js";

/** LLMERE, section 3. `tasks` are those of the scheme that the model knows. */
export function createLlmere(scheme: Scheme, tasks: readonly Task[], settings: LlmereSettings): Method {
  const clusterLabels = new Set(
    tasks.flatMap((task) => (task.clusters ? task.labels.map(({ name }) => name) : [])),
  );
  return {
    ...createAsker(tasks, settings),
    teacher: (gold, seed) => createTeacher(gold, scheme, seed),
    read: (question, reply) => readReply(question, reply, settings.negativesKept[question.task.name] ?? 1),
    merge: (pairs) => [
      ...pairs.filter((pair) => !clusterLabels.has(pair.label)),
      ...keepMutual(pairs.filter((pair) => clusterLabels.has(pair.label))),
    ],
  };
}

/** A coreference link counts when each event names the other, and is as sure as the less sure of them. */
function keepMutual(links: readonly Relation[]): Relation[] {
  const byEnds = new Map(links.map((link) => [JSON.stringify([link.source, link.target]), link]));
  return links.flatMap((link) => {
    const back = byEnds.get(JSON.stringify([link.target, link.source]));
    if (!back) return [];
    if (link.confidence === undefined || back.confidence === undefined) return [link];
    return [{ ...link, confidence: Math.min(link.confidence, back.confidence) }];
  });
}
