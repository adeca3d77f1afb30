import type { Scheme, Task } from "@erekit/ere-types";
import { type Claim, createClaimChecker, requireMutualClusters } from "../claims.ts";
import { type Named, scoredClaims, teachLists, type WrittenClaims, writtenClaims } from "../focal/answers.ts";
import { createFocalAsker, type FocalQuestion } from "../focal/questions.ts";
import { type GoldIndex, indexGold } from "../gold-index.ts";
import type { Method } from "../method.ts";
import { CHAINS_HEADING, COREFERENCE_HEADING } from "../parse-answer.ts";
import type { MethodSettings } from "../settings.ts";
import { briefWording, fullWording } from "../wording.ts";
import type { Recipe } from "./recipe.ts";

/** LLMERE, section 3: one question for each event, task and partition, answered with the event's outgoing relations. */
export function createLlmere(
  scheme: Scheme,
  tasks: readonly Task[],
  settings: MethodSettings,
): Method<FocalQuestion> {
  const check = createClaimChecker(scheme);
  const { rationales } = settings;

  /** Section 3.3.2. Only the rationales that exist are written. */
  function explain(
    { id, task, focal, candidates }: FocalQuestion,
    named: readonly Named[],
    gold: GoldIndex,
    seed: number | string,
  ): string[] {
    const namesSame = rationales.includes("coreference") && !task.clusters;
    const same = (namesSame ? candidates : [])
      .filter(({ mention }) => gold.corefer(focal.mention.id, mention.id))
      .map(({ reference }) => reference);
    const chains = (rationales.includes("chains") ? named : []).flatMap(
      ({ relation }) => gold.writeChain(relation, [focal, ...candidates], `${seed}/${id}`) ?? [],
    );
    return [
      ...(same.length > 0 ? [`${COREFERENCE_HEADING}: ${same.join(", ")}`] : []),
      ...(chains.length > 0 ? [`${CHAINS_HEADING}: ${chains.join("; ")}`] : []),
    ];
  }

  return {
    ...createFocalAsker(tasks, settings, ({ labels }) =>
      labels.map((label) => ({ ...label, label: label.name })),
    ),
    teacher(document, seed) {
      const gold = indexGold(document, scheme);
      return {
        answer: (question) =>
          teachLists(question, gold, settings, (named) => explain(question, named, gold, seed)),
      };
    },
    read(question, reply) {
      const scored = scoredClaims(question, reply, settings);
      if (scored) return check(scored);
      const written = writtenClaims(question, reply.text);
      const { pairs, problems } = check(written.claims.map((claim) => withRationale(claim, written)));
      return { pairs, problems: [...written.problems, ...problems] };
    },
    merge: requireMutualClusters(scheme),
    explains: rationales.length > 0,
  };
}

function withRationale(claim: Claim, { chains, coreferent }: WrittenClaims): Claim {
  const [source, target] = [claim.source.mention.id, claim.target.mention.id];
  const chain = chains.find((links) => links[0]?.source === source && links.at(-1)?.target === target);
  const coreference = coreferent.filter((other) => other !== source);
  if (!chain && coreference.length === 0) return claim;
  return {
    ...claim,
    rationale: { ...(chain && { chain }), ...(coreference.length > 0 && { coreference }), verified: false },
  };
}

const REASONS = {
  coreference: `"${COREFERENCE_HEADING}: eN words" if other marks name the same event as A`,
  chains: `"${CHAINS_HEADING}: eA label eN label eB" if A reaches some B by way of other events, with a semicolon between chains`,
};

export const llmere: Recipe = {
  create: createLlmere,
  partitionSize: 30,
  rationales: ["coreference", "chains"],
  samplesNegatives: true,
  wordings({ rationales, rationalesFirst }) {
    const reasons = rationales
      .map((kind) => `a line ${REASONS[kind as keyof typeof REASONS]}`)
      .join(", and ");
    const full = fullWording(
      "A question names a task and one marked event, A. For each label of that task, list every marked B " +
        "that it holds for, by its id and words, or write none. Answer on one line." +
        (reasons && ` ${rationalesFirst ? "Before" : "After"} it, write ${reasons}.`),
    );
    return { full, brief: briefWording };
  },
};
