import {
  type ExtractOptions,
  explainRelations,
  listInputFiles,
  type ReadOptions,
  readDocuments,
  writeResult,
} from "erekit";
import { readOptions } from "../options/reading.ts";
import { createTally } from "../print/tally-problems.ts";
import { reporter } from "../print/terminal-reporter.ts";

type Options = ExtractOptions<string> & ReadOptions & { readonly output?: string };

export async function explain(inputs: readonly string[], { output, ...options }: Options): Promise<void> {
  const tally = createTally();
  const sentences = { written: 0, verified: 0 };
  async function* lines(): AsyncIterable<string> {
    for await (const document of explainRelations(readDocuments(inputs, readOptions(options)), {
      ...options,
      reporter,
    })) {
      tally.add(document);
      for (const { rationale } of document.relations ?? []) {
        if (rationale?.text === undefined) continue;
        sentences.written++;
        if (rationale.verified) sentences.verified++;
      }
      yield `${JSON.stringify(document)}\n`;
    }
  }
  await writeResult(output, lines(), { inputs: await listInputFiles(inputs) });
  reporter.note(
    `${sentences.written} relations have a model-labelled sentence, and ${sentences.verified} of those passed the check.`,
  );
  if (tally.finish()) process.exitCode = 3;
}
