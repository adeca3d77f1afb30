import { markdownTable } from "markdown-table";
import type { Cost } from "./measure.ts";
import type { Table } from "./suite.ts";

/** Timings repeat to two digits or so, and more would be noise. */
export const figure = (value: number): string =>
  value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

export function duration(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(seconds < 100 ? 1 : 0)} s`;
  return seconds >= 1e-3 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e6)} µs`;
}

export const megabytes = (bytes: number): string => `${figure(Math.max(1, Math.round(bytes / 2 ** 20)))} MB`;

export const percent = (fraction: number): string => (100 * fraction).toFixed(1);

/** The cells of a cost, and how many times as fast it is as a baseline, by CPU time. */
export function costCells({ cpu, wall, peak }: Cost, baseline?: Cost): Record<string, string | undefined> {
  return {
    CPU: duration(cpu),
    Wall: duration(wall),
    Peak: peak === undefined ? undefined : megabytes(peak),
    "Times as fast": baseline && (baseline.cpu / cpu).toFixed(1),
  };
}

/** A column with no cell is left out. */
export function formatTable({ title, rows, note }: Table): string {
  const headings = [...new Set(rows.flatMap(Object.keys))].filter((heading) =>
    rows.some((row) => row[heading] !== undefined),
  );
  const cells = rows.map((row) => headings.map((heading) => row[heading]?.toLocaleString("en-US") ?? ""));
  const table = markdownTable([headings, ...cells], { align: headings.map((_, at) => (at ? "r" : "l")) });
  return [`### ${title}`, table, note].filter(Boolean).join("\n\n");
}
