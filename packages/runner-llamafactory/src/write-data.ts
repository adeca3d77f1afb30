import { join } from "node:path";
import { type ChatEncoder, EreError, inBatches } from "@erekit/ere-types";
import { writeOutput } from "@erekit/store";
import { fitToBudget } from "./budget.ts";
import { DATA_FILE, DATA_INFO_FILE, type DataSize } from "./job.ts";
import { datasetInfo } from "./lora-config.ts";
import { type Example, packRows, type Row } from "./rows.ts";

export interface DataOptions {
  readonly encoder: ChatEncoder;
  /** The data file ends before it has more tokens than this. */
  readonly budget?: number | undefined;
  readonly seed: number;
  /** Files being read, which must not be replaced. */
  readonly inputs?: readonly string[];
}

const ROWS_A_WRITE = 32;

/** Writes each pass over the documents after the last, and `dataset_info.json`. */
export async function writeData(
  passes: Iterable<Iterable<Example>>,
  folder: string,
  options: DataOptions,
): Promise<DataSize> {
  const size = { rows: 0, examples: 0, tokens: 0, longestRow: 0, shared: false };
  function* measuredRows(): Iterable<string> {
    for (const { messages, examples, tokens } of rowsOf(passes, options)) {
      size.rows++;
      size.examples += examples;
      size.tokens += tokens;
      size.longestRow = Math.max(size.longestRow, tokens);
      size.shared ||= messages[0]?.role === "system";
      yield `${JSON.stringify({ messages })}\n`;
    }
    if (size.rows === 0) throw new EreError("input", "The documents give no example to train on.");
  }
  function* chunks(): Iterable<string> {
    for (const lines of inBatches(measuredRows(), ROWS_A_WRITE)) yield lines.join("");
  }
  await writeOutput(join(folder, DATA_FILE), chunks(), { private: true });
  await writeOutput(join(folder, DATA_INFO_FILE), [JSON.stringify(datasetInfo(DATA_FILE), null, 2), "\n"]);
  return size;
}

function* rowsOf(passes: Iterable<Iterable<Example>>, { encoder, budget, seed }: DataOptions): Iterable<Row> {
  function* packed(): Iterable<Iterable<Row>> {
    for (const pass of passes) yield packRows(pass, encoder);
  }
  if (budget !== undefined) yield* fitToBudget(packed(), budget, seed);
  else for (const rows of packed()) yield* rows;
}
