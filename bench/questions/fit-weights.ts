// node bench/questions/fit-weights.ts same-event|question
// Prints the weights for same-event.ts or match-question.ts in packages/questions, from training data alone.
import { openEncoder } from "erekit";
import { matchQuestion } from "../../packages/questions/src/match-question.ts";
import { readCollection } from "../../packages/questions/src/read-collection.ts";
import { relatedReports } from "../../packages/questions/src/related-reports.ts";
import { findCandidates } from "../../packages/questions/src/same-event.ts";
import { readEcbPlus } from "./ecb-plus.ts";
import { fieldPassages, readLabels } from "./support.ts";
import { goldEvent, type Question } from "./why-labels.ts";

interface Example {
  readonly features: Readonly<Record<string, number>>;
  readonly isRight: boolean;
}

await using encoder = openEncoder();

async function pairExamples(): Promise<Example[]> {
  const { documents, clusterOf } = readEcbPlus("train");
  const { reports } = await readCollection(documents);
  const { pairs, featuresOf } = await findCandidates(reports, await relatedReports(reports), { encoder });
  return pairs.map(([a, b]) => ({
    features: featuresOf(a, b),
    isRight: clusterOf.get(a.event.named.mention) === clusterOf.get(b.event.named.mention),
  }));
}

/** Each question is asked of its own passage, and of another one, where nothing is right. */
async function questionExamples(): Promise<Example[]> {
  const passages = new Map(fieldPassages("train").map((passage) => [passage.id, passage]));
  const questions = readLabels<Question>("why-train.jsonl");
  const examples = [];
  for (const [at, question] of questions.entries()) {
    for (const { passage } of [question, questions.at(at - 9) as Question]) {
      const gold = passages.get(passage);
      if (!gold) throw new Error(`The field set has no passage ${passage}.`);
      const right = passage === question.passage ? goldEvent(gold, question) : [];
      for (const { event, features } of await matchQuestion(
        question.question,
        await readCollection([gold]),
        encoder,
      ))
        examples.push({ features, isRight: right.some(({ id }) => id === event.named.mention) });
    }
  }
  return examples;
}

/** Logistic regression with a little weight decay, by Newton's method on one weight at a time. */
function fit(examples: readonly Example[]): Record<string, number> {
  const weights: Record<string, number> = {};
  const logits = new Float64Array(examples.length);
  const columns = Object.keys(examples[0]?.features ?? {}).map(
    (name) => [name, Float64Array.from(examples, ({ features }) => features[name] ?? 0)] as const,
  );
  const DECAY = 0.05;
  for (let round = 0; round < 600; round++) {
    for (const [name, values] of columns) {
      const weight = weights[name] ?? 0;
      let [slope, curve] = [DECAY * weight, DECAY];
      values.forEach((value, at) => {
        const probability = 1 / (1 + Math.exp(-(logits[at] as number)));
        slope += (probability - Number(examples[at]?.isRight)) * value;
        curve += probability * (1 - probability) * value ** 2;
      });
      const step = Math.max(-1, Math.min(1, -slope / curve));
      weights[name] = weight + step;
      values.forEach((value, at) => {
        logits[at] = (logits[at] as number) + step * value;
      });
    }
  }
  return Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(2))]),
  );
}

console.log(fit(await (process.argv[2] === "question" ? questionExamples() : pairExamples())));
