import type { Links, Problem, Relation, Reply } from "@erekit/ere-types";
import type { Question } from "../method.js";
import { parseAnswer } from "../parse-answer.js";

export function readReply(question: Question, reply: Reply, negativesKept: number): Links {
  if (reply.finish !== "stop") {
    const [code, cause] =
      reply.finish === "length" ? ["cut-off", "the answer outgrew the context"] : ["no-answer", reply.text];
    return { pairs: [], problems: [{ code, message: `${question.id}: ${cause}`, failed: true }] };
  }
  const { probabilities, silence = 0 } = reply;
  if (!probabilities) return readText(question, reply.text);
  // A model that saw only a share of the negatives has its odds of naming anything too high by that share.
  const correction = negativesKept / (negativesKept * (1 - silence) + silence);
  const corrected = probabilities.map((list) => list.map((chance) => chance * correction));
  return { pairs: readProbabilities(question, corrected), problems: [] };
}

function readProbabilities(
  { task, focal, candidates }: Question,
  lists: readonly (readonly number[])[],
): Relation[] {
  return task.labels.flatMap(({ name: label }, list) =>
    candidates.map(({ mention }, item) => ({
      source: focal.mention.id,
      label,
      target: mention.id,
      confidence: lists[list]?.[item] ?? 0,
    })),
  );
}

function readText({ id, task, focal, candidates }: Question, text: string): Links {
  const source = focal.mention.id;
  const parsed = parseAnswer(text, {
    labels: task.labels.map(({ name }) => name),
    aliases: new Map([focal, ...candidates].map(({ alias, mention }) => [alias, mention.id])),
  });
  const coreference = parsed.coreferent.filter((other) => other !== source);
  const problems: Problem[] = [...parsed.problems];
  const pairs: Relation[] = [];

  for (const { label, target } of parsed.claims) {
    if (target === source) {
      problems.push({ code: "self-relation", message: `${focal.alias} is said to be related to itself` });
      continue;
    }
    const chain = parsed.chains.find(
      (links) => links[0]?.source === source && links.at(-1)?.target === target,
    );
    const reasons = { ...(chain && { chain }), ...(coreference.length > 0 && { coreference }) };
    const rationale = Object.keys(reasons).length > 0 && { rationale: { ...reasons, verified: false } };
    pairs.push({ source, label, target, ...rationale });
  }
  return {
    pairs,
    problems: problems.map((problem) => ({ ...problem, message: `${id}: ${problem.message}` })),
  };
}
