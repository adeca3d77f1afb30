import { type Documents, type Relation, type Scheme, selectTasks, tasksByLabel } from "@erekit/ere-types";
import { schemeOf, toScheme } from "@erekit/formats";
import { createRandom } from "@erekit/partition";
import { type Description, describeRelation, hasRationale } from "./describe-relation.ts";

export interface Item extends Description {
  readonly document: string;
  readonly relation: Relation;
  readonly lot: number;
}

export interface DrawOptions {
  readonly size: number;
  readonly seed: number;
  readonly tasks?: readonly string[] | undefined;
  readonly scheme?: Scheme | undefined;
}

/**
 * A uniform sample of one prediction's relations that have a rationale, and how many there are.
 * A pair's lot depends on the seed and its place alone, so systems are judged on the same pairs where they can be.
 */
export async function drawItems(
  documents: Documents,
  { size, seed, tasks, scheme: given }: DrawOptions,
): Promise<{ items: Item[]; found: number }> {
  let items: Item[] = [];
  let found = 0;
  const lowest = <T extends { lot: number }>(all: T[]): T[] =>
    all.sort((a, b) => a.lot - b.lot).slice(0, size);
  for await (const read of documents) {
    const scheme = schemeOf(read, given);
    const document = toScheme(read, scheme);
    const labels = tasksByLabel(selectTasks(scheme, tasks));
    const places = new Map(document.mentions?.map(({ id, start, end }) => [id, `${start}-${end}`]));
    const drawn = (document.relations ?? [])
      .filter((relation) => labels.has(relation.label) && hasRationale(relation))
      .map((relation) => {
        const ends = [relation.source, relation.target].map((id) => places.get(id) ?? id);
        return { relation, lot: createRandom([seed, document.id, relation.label, ...ends])() };
      });
    found += drawn.length;
    const bar = items[size - 1]?.lot ?? 1;
    const entered = lowest(drawn.filter(({ lot }) => lot < bar)).map((one) => ({
      ...one,
      ...describeRelation(one.relation, document, scheme),
      document: document.id,
    }));
    items = lowest([...items, ...entered]);
  }
  return { items, found };
}
