import { readFileSync } from "node:fs";
import { silentReporter } from "@erekit/ere-types";
import { createChatEncoder } from "@erekit/prompts";
import { loadTokenizer, openBaseModel } from "@erekit/store";
import { findModel } from "erekit";
import { describe, expect, test } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { chainOf, fire, storm } from "./support/documents.ts";
import { parseLines, runEre, SLOW, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();

describeWithData("ere prompts on MAVEN-ERE", () => {
  test.each(["shared", "paper"])(
    "%s: labels change no byte, and the seed alone decides the rest",
    (layout) => {
      const unlabelled = dataPath("maven-ere/unlabelled.jsonl");
      const ids = parseLines(readFileSync(unlabelled, "utf8")).map(({ id }) => id);
      const sample = parseLines(readFileSync(dataPath("maven-ere/sample.jsonl"), "utf8"));
      const labelled = scratch.write(
        "labelled.jsonl",
        ids.map((id) => sample.find((document) => document.id === id)),
      );
      const ask = (path: string, seed: string) =>
        runEre(["prompts", path, "--layout", layout, "--seed", seed]).stdout;

      const questions = ask(labelled, "1");
      expect(parseLines(questions).length).toBeGreaterThan(100);
      expect(ask(unlabelled, "1") === questions).toBe(true);
      expect(ask(labelled, "2") === questions).toBe(false);
    },
  );
});

describe("ere extract --answers", () => {
  const input = scratch.write("storm.jsonl", [{ ...storm, meta: { desk: 4 } }]);
  const extract = (answers: unknown[]) =>
    runEre(["extract", input, "--tasks", "causal", "--answers", scratch.write("answers.jsonl", answers)]);
  const answers = () =>
    parseLines(runEre(["prompts", input, "--tasks", "causal"]).stdout).map(({ id, event }) => ({
      id,
      text: event === "sold" ? "CAUSE: <e4 sang>, e77; PRECONDITION: none" : "none",
    }));

  test("matches answers by id, passes no gold through, and counts what it cannot use", () => {
    const { stdout, stderr, status } = extract([
      ...answers().reverse(),
      { id: "other/causal/e0/0", text: "none" },
    ]);
    expect(parseLines(stdout)).toMatchObject([
      {
        relations: [{ source: "sold", label: "CAUSE", target: "sang" }],
        clusters: [],
        mentions: storm.mentions,
        meta: { desk: 4 },
      },
    ]);
    expect(stderr).toContain("unknown-alias (1)");
    expect(stderr).toContain('match no question, such as "other/causal/e0/0"');
    expect(status).toBe(0);
  });

  test("a missing answer is a named failure, never 'no relation'", () => {
    const { stdout, status } = extract(answers().slice(1));
    expect(parseLines(stdout)[0].problems).toContainEqual({
      code: "no-answer",
      message: expect.stringContaining("storm/causal/e0/0"),
      failed: true,
    });
    expect(status).toBe(3);
  });
});

describe("ere prepare", () => {
  function prepare(name: string, documents: unknown[], ...options: string[]) {
    const { stderr, status } = runEre([
      "prepare",
      scratch.write(`${name}.jsonl`, documents),
      "-o",
      scratch.path(name),
      ...options,
    ]);
    expect(status, stderr).toBe(0);
    const read = (file: string) => readFileSync(scratch.path(name, file), "utf8");
    return {
      stderr,
      data: read("train.jsonl"),
      config: read("train.yaml"),
      rows: parseLines(read("train.jsonl")),
    };
  }

  test(
    "the same seed gives the same bytes, and other settings another output folder",
    () => {
      const documents = [storm, fire, chainOf(35)];
      const first = prepare("first", documents);
      expect(prepare("second", documents)).toEqual({ ...first, stderr: expect.any(String) });
      expect(prepare("reseeded", documents, "--seed", "1").data).not.toBe(first.data);
      const { config } = prepare("slower", documents, "--learning-rate", "1e-7");
      expect(config).toContain("learning_rate: 1.0e-7");
      expect(/output_dir: .*/.exec(config)[0]).not.toBe(/output_dir: .*/.exec(first.config)[0]);
    },
    SLOW,
  );

  test(
    "the shared layout has a row for each document, and the paper's for each question",
    () => {
      expect(
        prepare("shared", [storm, fire], "--epochs", "1").rows.map(({ messages }) => messages.length),
      ).toEqual([11, 11]);
      const paper = prepare("paper", [storm, fire], "--layout", "paper");
      expect(paper.rows.map(({ messages }) => messages.length)).toEqual(Array(10).fill(2));
      expect(paper.config).toContain("num_train_epochs: 3");
    },
    SLOW,
  );

  test(
    "negatives are sampled to the paper's ratio over the corpus",
    () => {
      const sparse = Array.from({ length: 100 }, (_, n) => ({
        ...chainOf(10),
        id: `d${n}`,
        relations: chainOf(3).relations,
      }));
      const answers = prepare("sparse", sparse, "--epochs", "1").data.match(/"cause: [^"]*"/g);
      const negatives = answers.filter((answer) => answer === '"cause: none; precondition: none"').length;
      expect(answers.length - negatives).toBe(200);
      expect(Math.abs(negatives - 200)).toBeLessThan(40);
    },
    SLOW,
  );

  test(
    "cutoff_len rises to fit, and past the context the document is windowed with no link lost",
    async () => {
      const short = chainOf(8);
      const padding = "Nothing more was said about it that day. ".repeat(200);
      const mentions = short.mentions.map((one, at) => ({
        ...one,
        start: one.start + at * padding.length,
        end: one.end + at * padding.length,
      }));
      const long = { ...short, text: short.text.replaceAll(". ", `. ${padding}`), mentions };
      const { rows, config, stderr, data } = prepare("long", [long], "--epochs", "1");

      const { base, tuned } = await findModel("llmere-small");
      const encoder = createChatEncoder(
        await loadTokenizer(await openBaseModel(base, silentReporter)),
        tuned.settings.template,
        8192,
      );
      const lengths = rows.map(({ messages: [system, ...turns] }) =>
        turns.reduce(
          (sum, { role, content }) => sum + encoder[role === "user" ? "tail" : "answer"](content).length,
          encoder.context(system.content).length,
        ),
      );
      expect(stderr).toMatch(/longer than the model's context: \d+ windows, and 0 relations in none/);
      expect(Math.max(...lengths)).toBeGreaterThan(2048);
      expect(Math.max(...lengths)).toBeLessThan(Math.min(8192, Number(/cutoff_len: (\d+)/.exec(config)[1])));
      for (const { target } of long.relations) expect(data).toMatch(new RegExp(`cause: e\\d ${target};`));
    },
    SLOW,
  );

  test("unlabelled documents are refused", () => {
    const input = scratch.write("bare.jsonl", [{ id: "a", text: storm.text, mentions: storm.mentions }]);
    expect(runEre(["prepare", input, "-o", scratch.path("bare")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no document has mentions with relations"),
    });
  });
});
