// Scores a stream of documents of MAVEN-ERE's size, with every layer.
// Usage: npx tsx bench/scoring.ts [DOCUMENTS]
import type { EventDocument, Mention, Relation } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import { BREAKDOWNS, type ScoreOptions, score } from "@erekit/scoring";

const count = Number(process.argv[2] ?? 4000);
const VARIANTS = 50;
/** The share of pairs that have each label. They give about 400 temporal, 20 causal and 5 subevent relations. */
const DENSITY = { BEFORE: 0.8, CONTAINS: 0.1, CAUSE: 0.01, PRECONDITION: 0.04, SUBEVENT: 0.01 };

/** `noise` is the share of relations that are turned round. */
function makeDocument(variant: number, noise: number): EventDocument {
  const [random, luck] = [createRandom(variant), createRandom([variant, noise])];
  const size = 10 + Math.floor(random() * 40);
  const mentions = Array.from({ length: size }, (_, place): Mention => {
    const id = `${variant}-${place}`.padStart(32, "0");
    return { id, kind: place % 6 === 5 ? "time" : "event", start: 2 * place, end: 2 * place + 1, text: "x" };
  });
  const relations: Relation[] = [];
  for (const [place, a] of mentions.entries()) {
    for (const b of mentions.slice(place + 1)) {
      let draw = random();
      for (const [label, share] of Object.entries(DENSITY)) {
        const [source, target] = luck() < noise ? [b.id, a.id] : [a.id, b.id];
        if (draw >= 0 && draw < share) relations.push({ source, label, target });
        draw -= share;
      }
    }
  }
  return {
    version: 1,
    id: "",
    text: "x ".repeat(size),
    sentences: mentions.filter((_, place) => place % 3 === 0).map(({ start }) => ({ start, end: start + 6 })),
    mentions,
    relations,
    clusters: [mentions.slice(0, luck() < noise ? 2 : 3).map(({ id }) => id)],
  };
}

function corpus(noise: number): () => Iterable<EventDocument> {
  const variants = Array.from({ length: VARIANTS }, (_, variant) => makeDocument(variant, noise));
  return function* () {
    for (let index = 0; index < count; index++) {
      yield { ...(variants[index % VARIANTS] as EventDocument), id: `${index}` };
    }
  };
}

const [gold, predicted, other] = [corpus(0), corpus(0.1), corpus(0.11)];
const runs: Record<string, ScoreOptions> = {
  "all tasks": {},
  "every breakdown": { by: BREAKDOWNS },
  intervals: { intervals: true },
  "paired test": { against: other() },
  awareness: { awareness: true },
};

const relations = [...gold()].reduce((total, document) => total + (document.relations?.length ?? 0), 0);
console.log(`${count} documents, ${relations} gold relations, CPU time without reading files`);
for (const [name, options] of Object.entries(runs)) {
  const start = process.cpuUsage();
  const { overall } = await score(predicted(), gold(), options);
  const { user, system } = process.cpuUsage(start);
  const seconds = ((user + system) / 1e6).toFixed(1);
  const peak = (process.resourceUsage().maxRSS / 1024).toFixed(0);
  console.log(
    `${name.padEnd(18)}${seconds.padStart(6)} s   peak so far ${peak} MB   overall ${overall.toFixed(4)}`,
  );
}
