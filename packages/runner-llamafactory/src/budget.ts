import { EreError } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import type { Row } from "./rows.ts";

/** Whole passes while they fit the budget of tokens, and then a seeded sample of the next one. */
export function* fitToBudget(passes: Iterable<Iterable<Row>>, budget: number, seed: number): Iterable<Row> {
  const random = createRandom([seed, "budget"]);
  let left = budget;
  for (const pass of passes) {
    const { rows, isWhole } = sampleRows(pass, left, random);
    if (rows.length === 0 && !isWhole && left === budget)
      throw new EreError(
        "usage",
        `${budget} tokens are too few for one row of training data. Raise \`trainingTokens\`.`,
      );
    for (const row of rows) left -= row.tokens;
    yield* rows;
    if (!isWhole || rows.length === 0) return;
  }
}

/** The rows with the lowest lots that fit the budget. It never holds much more than twice that. */
function sampleRows(
  rows: Iterable<Row>,
  budget: number,
  random: () => number,
): { rows: Row[]; isWhole: boolean } {
  const held: { row: Row; lot: number }[] = [];
  let tokens = 0;
  let lowestDropped = Infinity;
  function trim(): void {
    held.sort((a, b) => a.lot - b.lot);
    while (tokens > budget) {
      const { row, lot } = held.pop() as (typeof held)[number];
      tokens -= row.tokens;
      lowestDropped = lot;
    }
  }
  for (const row of rows) {
    const lot = random();
    if (lot > lowestDropped) continue;
    held.push({ row, lot });
    tokens += row.tokens;
    if (tokens > 2 * budget) trim();
  }
  trim();
  return { rows: held.map(({ row }) => row), isWhole: lowestDropped === Infinity };
}
