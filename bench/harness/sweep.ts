import { GCProfiler, getHeapStatistics } from "node:v8";
import { figure, megabytes } from "./format.ts";
import { type Cost, measureCall } from "./measure.ts";
import type { Bench, Table } from "./suite.ts";

const SCALES = [1, 10, 100];
const LEAST_SECONDS = 0.02;
const QUICK_SECONDS = 0.4;
/** Ten times the input may take this many times as long before its figures are printed in bold. */
const STEEP = 25;

/** Measures one job on an input of `scale` times its small size. */
export type Scaled = (scale: number) => Promise<Cost>;
/** By row, then by column. */
export type Cases = Readonly<Record<string, Readonly<Record<string, Scaled>>>>;

export const range = (size: number): number[] => Array.from({ length: size }, (_, index) => index);

export const mapValues = <A, B>(record: Readonly<Record<string, A>>, map: (value: A, key: string) => B) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** Each cell has the CPU time at each scale, in ms, and the peak memory at the last. */
export async function sweep({ short, wants }: Bench, title: string, cases: Cases): Promise<Table> {
  const rows = [];
  for (const [name, columns] of Object.entries(cases).filter(([row]) => wants(row))) {
    const row: Record<string, string> = { [title]: name };
    for (const [column, measure] of Object.entries(columns).slice(0, short ? 1 : undefined)) {
      const costs: Cost[] = [];
      for (const scale of short ? [1] : SCALES) costs.push(await measure(scale));
      const { cpu, peak } = costs.at(-1) as Cost;
      const times = costs.map((cost) => figure(1000 * cost.cpu)).join(" / ");
      const isSteep = cpu > LEAST_SECONDS && cpu > STEEP * (costs.at(-2)?.cpu ?? cpu);
      row[column] = (isSteep ? `**${times}**` : times) + (peak === undefined ? "" : `; ${megabytes(peak)}`);
    }
    rows.push(row);
  }
  return { title, rows };
}

/** A job in this process, on an input whose making is not timed. Its `peak` is how far the heap grew. */
export function call<T>(make: (scale: number) => T | Promise<T>, work: (input: T) => unknown): Scaled {
  return async (scale) => {
    const input = await make(scale);
    const run = (): unknown => work(input);
    // The first call compiles it.
    if (scale === 1) await run();
    if (scale !== SCALES.at(-1)) return measureCall(run, LEAST_SECONDS);

    globalThis.gc?.();
    const before = heapBytes();
    const profiler = new GCProfiler();
    profiler.start();
    const once = await measureCall(run);
    const highs = profiler.stop().statistics.map(({ beforeGC: { heapStatistics: heap } }) => {
      return heap.usedHeapSize + heap.externalMemory;
    });
    const peak = Math.max(heapBytes(), ...highs) - before;
    // A full collection throws compiled code away, which a quick job would mostly be timed for.
    return { ...(once.cpu < QUICK_SECONDS ? await measureCall(run, LEAST_SECONDS) : once), peak };
  };
}

function heapBytes(): number {
  const heap = getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}
