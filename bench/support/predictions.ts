import type { EventDocument } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";

const WRONG = 0.2;

/** Gold as a fair model would give it: some relations are missing, some turned round, and some clusters split. */
export function spoil({ meta: _, relations = [], clusters = [], ...gold }: EventDocument): EventDocument {
  const random = createRandom(["spoil", gold.id]);
  const stated = new Set(relations.map(({ source, target }) => `${source} ${target}`));
  return {
    ...gold,
    relations: relations.flatMap(({ source, label, target }) => {
      const draw = random();
      if (draw >= WRONG) return [{ source, label, target }];
      const mayTurn = draw < WRONG / 2 && !stated.has(`${target} ${source}`);
      return mayTurn ? [{ source: target, label, target: source }] : [];
    }),
    clusters: clusters.map((ids) => (random() < WRONG ? ids.slice(1) : ids)),
  };
}
