import { jsonLines } from "@erekit/store";
import { type FileJobOptions, listInputFiles, listQuestions, readRecords, writeResult } from "erekit";

interface Options extends FileJobOptions {
  readonly model?: string | undefined;
  readonly output?: string | undefined;
  readonly onUnreadable: (message: string) => void;
}

export async function prompts(
  inputs: readonly string[],
  { output, read, ...options }: Options,
): Promise<void> {
  const questions = listQuestions(readRecords(inputs, read), options);
  await writeResult(output, jsonLines(questions), { inputs: await listInputFiles(inputs) });
}
