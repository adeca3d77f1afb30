import { type AskOptions, causes, type ReadOptions, readRecords, timeline, why } from "erekit";
import { formatCauses } from "../print/format-causes.ts";
import { formatTimeline } from "../print/format-timeline.ts";
import { formatWhy } from "../print/format-why.ts";
import { print } from "../print/print.ts";
import { createTally } from "../print/tally-problems.ts";
import { reporter } from "../print/terminal-reporter.ts";

interface Options extends AskOptions {
  readonly read: ReadOptions;
  readonly json?: boolean | undefined;
  readonly all?: boolean | undefined;
}

const printAnswer =
  <Answer>(
    ask: (records: ReturnType<typeof readRecords>, options: AskOptions) => Promise<Answer>,
    format: (answer: Answer, all?: boolean) => string,
  ) =>
  async (inputs: readonly string[], { read, json, all, ...options }: Options): Promise<void> => {
    const tally = createTally();
    const answer = await ask(readRecords(inputs, read), { ...options, reporter, onGraph: tally.add });
    reporter.clear();
    await print(json ? JSON.stringify(answer) : format(answer, all).trimEnd());
    if (tally.finish()) process.exitCode = 3;
  };

export const printTimeline = printAnswer(timeline, formatTimeline);

export const printCauses = printAnswer(causes, formatCauses);

export const printWhy = (question: string, inputs: readonly string[], options: Options): Promise<void> =>
  printAnswer((records, asking) => why(question, records, asking), formatWhy)(inputs, options);
