/** What a suite is run with. */
export interface Bench {
  /** Only prove that it works: the least input, run once. */
  readonly short: boolean;
  /** Whether `--only` lets a row of this name run. */
  wants(row: string): boolean;
  /** A path in an empty folder, which is removed after the suite. */
  scratch(...names: string[]): string;
}

export interface Table {
  readonly title: string;
  /** By heading. The first column names the row, and the others are figures. */
  readonly rows: readonly Readonly<Record<string, string | number | undefined>>[];
  readonly note?: string | undefined;
}

/** The export `suite` of `bench/NAME.ts` or `bench/NAME/index.ts`. A string is printed as a paragraph. */
export type Suite = (bench: Bench) => AsyncIterable<Table | string>;
