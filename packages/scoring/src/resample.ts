import { createRandom } from "@erekit/partition";
import { mean } from "./counts.ts";
import { pool, sumTaskCounts, type TaskCounts } from "./pool.ts";
import type { Difference, Interval, Resampled } from "./report.ts";
import type { DocumentTally } from "./tally-document.ts";

interface ResampleOptions {
  readonly tasks: readonly string[];
  readonly samples: number;
  readonly seed: number;
  readonly resampleBy?: ((id: string) => string) | undefined;
}

/** A document's counts for each task in turn. */
type Row = readonly (TaskCounts | undefined)[];

/** Percentile bootstrap. Documents are drawn whole, since the relations of one are not independent. */
export function bootstrap(tallies: readonly DocumentTally[], options: ResampleOptions): Resampled<Interval> {
  const rows = rowsOf(tallies, options);
  const draws = repeat("bootstrap", options, (random) => figures(pick(rows, draw(rows, random))));
  return byTask(options, (figure) => middle(draws.map(figure)));
}

/** The interval is a paired bootstrap. `p` is from approximate randomization: each document may swap sides. */
export function pairedTest(
  tallies: readonly DocumentTally[],
  otherTallies: readonly DocumentTally[],
  options: ResampleOptions,
): Resampled<Difference> {
  const [ours, theirs] = [rowsOf(tallies, options), rowsOf(otherTallies, options)];
  const both = [...ours, ...theirs];
  const [observed, other] = [gaps(ours, theirs), figures(theirs)];
  const drawn = repeat("bootstrap", options, (random) => {
    const places = draw(ours, random);
    return gaps(pick(ours, places), pick(theirs, places));
  });
  const swapped = repeat("swap", options, (random) => {
    const places = ours.map((_, place) => (random() < 0.5 ? place : place + ours.length));
    const opposite = places.map((place) => (place + ours.length) % both.length);
    return gaps(pick(both, places), pick(both, opposite));
  });
  return byTask(options, (figure) => {
    const difference = figure(observed);
    const asLarge = swapped.filter((gap) => Math.abs(figure(gap)) >= Math.abs(difference) - 1e-12).length;
    // The observed split is one of the possible ones, so p is never 0.
    const p = (asLarge + 1) / (options.samples + 1);
    return { other: figure(other), difference, interval: middle(drawn.map(figure)), p };
  });
}

/** In order of id, so that the order of the input changes nothing. */
function rowsOf(tallies: readonly DocumentTally[], { tasks, resampleBy }: ResampleOptions): Row[] {
  const units = Map.groupBy(tallies, ({ id }) => resampleBy?.(id) ?? id);
  return [...units]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, unit]) =>
      tasks.map((task) => {
        const parts = unit.flatMap((tally) => tally.tasks.get(task)?.counts ?? []);
        return parts.length > 1 ? sumTaskCounts(parts) : parts[0];
      }),
    )
    .filter((row) => row.some(Boolean));
}

/** Each task's F1, then their mean. */
function figures(rows: readonly Row[]): number[] {
  const f1s = (rows[0] ?? []).map((_, task) => {
    const parts: TaskCounts[] = [];
    for (const row of rows) if (row[task]) parts.push(row[task]);
    return pool(parts).f1;
  });
  return [...f1s, mean(f1s)];
}

function gaps(ours: readonly Row[], theirs: readonly Row[]): number[] {
  const other = figures(theirs);
  return figures(ours).map((figure, index) => figure - (other[index] as number));
}

const draw = (rows: readonly Row[], random: () => number) =>
  rows.map(() => Math.floor(random() * rows.length));

const pick = (rows: readonly Row[], places: readonly number[]) => places.map((place) => rows[place] as Row);

function repeat<T>(
  purpose: string,
  { samples, seed }: ResampleOptions,
  once: (random: () => number) => T,
): T[] {
  const random = createRandom([seed, purpose]);
  return Array.from({ length: samples }, () => once(random));
}

export function middle(values: readonly number[]): Interval {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail] as number, sorted.at(-1 - tail) as number];
}

function byTask<T>(
  { tasks, samples, seed }: ResampleOptions,
  describe: (figure: (figures: readonly number[]) => number) => T,
): Resampled<T> {
  const at = (index: number): T => describe((all) => all[index] as number);
  const described = Object.fromEntries(tasks.map((task, index) => [task, at(index)]));
  return { samples, seed, tasks: described, overall: at(tasks.length) };
}
