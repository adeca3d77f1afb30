// Every command that needs no language model and no training, from start to exit.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { mapValues, measureEre, type Scaled, type Suite, sweep } from "./harness/index.ts";
import { madeUpDocument, SHAPES } from "./support/made-up-corpus.ts";
import { spoil } from "./support/predictions.ts";

const ASK = "gold.jsonl --method psaci";
const RATE = "rate sample gold.jsonl -o out";
const EXPERIMENT = {
  data: { train: "gold.jsonl", dev: "dev.jsonl", test: "test.jsonl" },
  arms: { tuned: { base: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", tasks: ["causal"], epochs: 1 } },
};

interface Command {
  readonly line: string;
  /** How many of the shapes of input bear on it. Default: all. */
  readonly shapes?: number;
  /** Makes the files that it reads beside the documents. */
  before?(cwd: string): Promise<unknown>;
}

const ere = (line: string, cwd: string) => measureEre(line.split(" "), { cwd });

const COMMANDS: Readonly<Record<string, Command>> = {
  check: { line: "check gold.jsonl" },
  convert: { line: "convert gold.jsonl --to jsonl -o out" },
  score: { line: "score predicted.jsonl --gold gold.jsonl" },
  "score, with every option": {
    line: "score predicted.jsonl --gold gold.jsonl --by label,distance,events,sentences --awareness --intervals --against gold.jsonl",
  },
  "report --gold": { line: "report predicted.jsonl --gold gold.jsonl -o out" },
  "extract, from plain text": { line: "extract plain.jsonl -o out", shapes: 2 },
  "prompts --method psaci": { line: `prompts ${ASK} -o out`, shapes: 2 },
  "extract --answers": {
    line: `extract ${ASK} --answers answers.jsonl -o out`,
    shapes: 1,
    async before(cwd) {
      const questions = (await ere(`prompts ${ASK}`, cwd)).stdout.trim().split("\n");
      const text = "cause from: none; precondition from: none; cause to: none; precondition to: none";
      const answers = questions.map((line) => ({ id: JSON.parse(line).id, text }));
      await writeOutput(join(cwd, "answers.jsonl"), jsonLines(answers));
    },
  },
  "prepare --tasks causal": { line: "prepare gold.jsonl --tasks causal --epochs 1 -o out" },
  "run --dry-run": { line: "run experiment.yaml --dry-run -o out", shapes: 1 },
  "rate sample": { line: RATE, shapes: 1 },
  "rate read": {
    line: "rate read out/sheet.csv",
    shapes: 1,
    async before(cwd) {
      await ere(RATE, cwd);
      const items = (await readFile(join(cwd, "out/key.csv"), "utf8")).match(/r[\da-f]{4}-\d+/g) ?? [];
      const rows = items.map((item, at) => `${item},${1 + (at % 5)},3\n`);
      await writeFile(join(cwd, "out/sheet.csv"), `item,coherence,relevance\n${rows.join("")}`);
    },
  },
};

export const suite: Suite = async function* (bench) {
  const folders = mapValues(SHAPES, (make, shape) =>
    memoize(async (scale: number) => {
      const [cwd, gold] = [bench.scratch(`${shape} ${scale}`), make(scale)];
      const other = (id: string, seed: number) => [{ ...madeUpDocument(seed), id }];
      const plain = gold.map(({ id, text }) => ({ id, text }));
      const files = {
        gold,
        predicted: gold.map(spoil),
        plain,
        dev: other("dev", -1),
        test: other("test", -2),
      };
      await mkdir(cwd);
      for (const [name, values] of Object.entries(files))
        await writeOutput(join(cwd, `${name}.jsonl`), jsonLines(values));
      await writeFile(join(cwd, "experiment.yaml"), JSON.stringify(EXPERIMENT));
      return cwd;
    }),
  );
  const cases = mapValues(COMMANDS, ({ line, shapes, before }) =>
    mapValues(
      Object.fromEntries(Object.entries(folders).slice(0, shapes)),
      (folderOf): Scaled =>
        async (scale) => {
          const cwd = await folderOf(scale);
          await rm(join(cwd, "out"), { recursive: true, force: true });
          await before?.(cwd);
          return ere(line, cwd);
        },
    ),
  );
  yield await sweep(bench, "Command", cases);
};
