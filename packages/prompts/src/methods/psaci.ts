import { edgeKey, type Relation, type Scheme, type Task } from "@erekit/ere-types";
import { createClaimChecker } from "../claims.ts";
import { scoredClaims, teachLists, writtenClaims } from "../focal/answers.ts";
import { createFocalAsker, type FocalQuestion, type List } from "../focal/questions.ts";
import { indexGold } from "../gold-index.ts";
import type { Method } from "../method.ts";
import type { MethodSettings } from "../settings.ts";
import { briefWording, fullWording, type Wording } from "../wording.ts";
import { readExplanations, writeExplanation } from "./psaci-explanations.ts";
import type { Recipe } from "./recipe.ts";

/** PSACI, section 3: one question for each event's causes and effects, then a sentence of explanation for each. */
function createPsaci(
  scheme: Scheme,
  tasks: readonly Task[],
  settings: MethodSettings,
): Method<FocalQuestion> {
  const check = createClaimChecker(scheme);
  const explains = settings.rationales.length > 0;
  return {
    ...createFocalAsker(tasks, settings, (task) => listsOf(task, scheme)),
    teacher(document, seed) {
      const gold = indexGold(document, scheme);
      return {
        answer: (question) => {
          const { id, focal, candidates } = question;
          return teachLists(question, gold, settings, (named) =>
            (explains ? named : []).map((one) => {
              const chain = gold.writeChain(one.relation, [focal, ...candidates], `${seed}/${id}`);
              return writeExplanation(one, chain, document);
            }),
          );
        },
      };
    },
    read(question, reply) {
      const scored = scoredClaims(question, reply, settings);
      if (scored) return check(scored);
      const { rest, explanations } = readExplanations(reply.text, question);
      const written = writtenClaims(question, rest);
      const { pairs, problems } = check(
        written.claims.map((claim) => {
          const rationale = explanations.get(
            (claim.source === question.focal ? claim.target : claim.source).alias,
          );
          return rationale ? { ...claim, rationale } : claim;
        }),
      );
      return { pairs, problems: [...written.problems, ...problems] };
    },
    merge: mergeEnds,
    explains,
  };
}

/** What leads to the focal event, then what it leads to. */
function listsOf(task: Task, { tasks, rules }: Scheme): List[] {
  const isTwoWay = (label: string): boolean =>
    Boolean(rules.symmetric?.includes(label)) ||
    tasks.some(({ clusters, labels }) => clusters && labels[0]?.name === label);
  const directed = task.labels.filter(({ name }) => !isTwoWay(name));
  const isPlain = task.name === "causal" && directed.length === 1;
  return [
    ...directed.map(({ name, description }) => ({
      name: isPlain ? "causes" : `${name} from`,
      description: description.replace(/\b[AB]\b/g, (letter) => (letter === "A" ? "B" : "A")),
      label: name,
      incoming: true,
    })),
    ...task.labels.map(({ name, description }) => ({
      name: isTwoWay(name) ? name : isPlain ? "effects" : `${name} to`,
      description,
      label: name,
    })),
  ];
}

/** Both ends of a pair are asked about it. Written answers: it holds if either names it. Chances: their mean. */
function mergeEnds(pairs: readonly Relation[]): Relation[] {
  const merged = new Map<string, Relation>();
  for (const pair of pairs) {
    const key = edgeKey(pair);
    const first = merged.get(key);
    const isScored = first?.confidence !== undefined && pair.confidence !== undefined;
    merged.set(key, {
      ...pair,
      ...first,
      ...(isScored && { confidence: (first.confidence + pair.confidence) / 2 }),
    });
  }
  return [...merged.values()];
}

export const psaci: Recipe = {
  create: createPsaci,
  partitionSize: null,
  rationales: ["sentences"],
  samplesNegatives: false,
  task: "causal",
  wordings({ rationales, rationalesFirst }) {
    const lists = "On one line, fill each list of the form with ids and words, or with none.";
    const ask = (job: string, sentence: string, own?: Partial<Wording>): Wording =>
      fullWording(
        `${job} ${lists}` +
          (rationales.length > 0
            ? ` ${rationalesFirst ? "Before" : "After"} that line, give each event that it names a line "eN: ${sentence}".`
            : ""),
        own,
      );
    const job =
      "A question names one marked event, A. Going by the document, find all that leads to A and all that A leads to.";
    return {
      standard: ask(job, "one short sentence on why the link holds"),
      simple: ask("Give the causes and effects of A.", "why", { task: "Form of the answer: {form}\n\n" }),
      elaborated: ask(
        `${job} Follow the document's structure: its connectives, the order of its sentences and paragraphs, ` +
          "and chains in which one event acts through another, however far apart they are written.",
        "one sentence that goes from the cause to the effect step by step, and quotes the words that signal the link",
      ),
      brief: briefWording,
    };
  },
};
