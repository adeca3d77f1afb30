// node bench/questions/why.ts [--model MODEL|gold] [--split dev|train]
// Model-labelled questions about field passages, in other words than the text's. Each is asked of its own passage.
import { parseArgs } from "node:util";
import { type EventDocument, eventNamer, type Mention } from "@erekit/ere-types";
import { openEncoder, why } from "erekit";
import { extracted, fieldPassages, mentionOf, overlaps, percent, readLabels } from "./support.ts";
import { goldEvent, type Question } from "./why-labels.ts";

const { values } = parseArgs({
  options: { model: { type: "string", default: "builtin" }, split: { type: "string", default: "dev" } },
});
const questions = readLabels<Question>(`why-${values.split}.jsonl`);
const passages = new Map(fieldPassages(values.split).map((passage) => [passage.id, passage]));
const golds = questions.map(({ passage }) => passages.get(passage) as EventDocument);
const graphs =
  values.model === "gold"
    ? golds
    : await extracted(
        golds.map(({ id, text, date }) => ({ id, text, ...(date && { date }) })),
        values.model,
      );

/** As the field figures do: the gold mention whose head it overlaps, or else one whose phrase holds it. */
const matchOf = ({ mentions = [] }: EventDocument, found: Mention): Mention | undefined =>
  mentions.find((one) => overlaps(one, found)) ??
  mentions.find(({ phrase }) => phrase && overlaps(phrase, found));

await using encoder = openEncoder();
const counts = {
  "right event": 0,
  "and a right cause first": 0,
  "and a direct one": 0,
  "no match in another passage": 0,
};
for (const [at, question] of questions.entries()) {
  const [gold, graph] = [golds[at], graphs[at]] as [EventDocument, EventDocument];
  const eventOf = eventNamer(gold.clusters ?? []);
  const goldOf = (mention: string): string => eventOf(matchOf(gold, mentionOf(graph, mention))?.id ?? "");
  const causesOf = (event: string): string[] =>
    (gold.relations ?? [])
      .filter(({ label, target }) => ["CAUSE", "PRECONDITION"].includes(label) && eventOf(target) === event)
      .map(({ source }) => eventOf(source));

  const elsewhere = await why(question.question, [graphs.at(at - 9) as EventDocument], { encoder });
  if (!elsewhere.event) counts["no match in another passage"]++;
  const { event, chains } = await why(question.question, [graph], { encoder });
  const wanted = eventOf(goldEvent(gold, question)[0]?.id ?? "");
  if (!event || goldOf(event.mention) !== wanted) continue;
  counts["right event"]++;
  // The first chain's last cause. It is right if gold has it within two links.
  const cause = chains[0]?.at(-2);
  const direct = causesOf(wanted);
  if (cause && [...direct, ...direct.flatMap(causesOf)].includes(goldOf(cause.mention)))
    counts["and a right cause first"]++;
  if (cause && direct.includes(goldOf(cause.mention))) counts["and a direct one"]++;
}
console.log(`${questions.length} questions on field ${values.split}, with the graphs of ${values.model}`);
for (const [name, count] of Object.entries(counts))
  console.log(`${name}: ${count} (${percent(count / questions.length)}%)`);
