import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { fire, marked, storm, strike } from "./support/documents.ts";
import { parseLines, runEre, SLOW, scratchFolder } from "./support/ere.ts";
import { mockFor, startEre } from "./support/jobs.ts";

const scratch = scratchFolder();
const input = scratch.write("storm.jsonl", [storm]);

function succeed(...args: string[]) {
  const { status, stdout, stderr } = runEre(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

describe("ere prepare", () => {
  const everything = marked(
    "all",
    "The [war] began. A [raid] [burned] the mill, which [closed]. The [attack] [ended]. Nobody [sang] or [danced].",
    "raid CAUSE burned, burned CAUSE closed, raid CAUSE closed, war SUBEVENT raid, raid BEFORE closed",
    { clusters: [["raid", "attack"]], annotated: undefined },
  );
  const labelled = scratch.write("all.jsonl", [everything]);
  function prepare(...options: string[]) {
    const job = scratch.path(`job${options.join("").replace(/\W/g, "")}`);
    succeed("prepare", labelled, "-o", job, ...options);
    const turns = parseLines(readFileSync(`${job}/train.jsonl`, "utf8")).flatMap(({ messages }) => messages);
    const answers = turns.filter(({ role }) => role === "assistant").map(({ content }) => content);
    return { turns, answers, config: parse(readFileSync(`${job}/train.yaml`, "utf8")) };
  }

  test(
    "--preset paper has the paper's layout and settings, and authors doubles subevent examples",
    () => {
      const [paper, authors] = [prepare("--preset", "paper"), prepare("--preset", "authors")];
      const subevents = ({ answers }) => answers.filter((answer) => answer.startsWith("subevent")).length;
      expect(paper.config).toMatchObject({
        lora_rank: 64,
        learning_rate: 2e-4,
        cutoff_len: 2048,
        num_train_epochs: 3,
        lr_scheduler_type: "cosine",
      });
      expect(paper.turns.some(({ role }) => role === "system")).toBe(false);
      expect(subevents(authors)).toBe(2 * subevents(paper));
    },
    SLOW,
  );

  test("a document with a failed question is left out, not learnt as having no relation", () => {
    const failed = { ...fire, problems: [{ code: "no-answer", message: "503", failed: true }] };
    const job = scratch.path("partly");
    const { stderr } = runEre(["prepare", scratch.write("partly.jsonl", [storm, failed]), "-o", job]);
    expect(stderr).toContain('left out 1 documents whose labelling failed in part, such as "fire"');
    expect(readFileSync(`${job}/train.jsonl`, "utf8")).not.toContain("gutted");
  });

  const LISTS = "cause: e2 burned, e3 closed; precondition: none";
  test.each([
    [["--rationales", "chains"], `${LISTS}\nchains: e1 cause e2 cause e3`],
    [["--rationales", "coreference"], `${LISTS}\nsame as: e4 attack`],
    [["--rationales", "none"], LISTS],
    [["--rationales-first"], `same as: e4 attack\nchains: e1 cause e2 cause e3\n${LISTS}`],
    [
      ["--tasks-at-once", "--rationales", "none"],
      expect.stringMatching(/before: e3 closed; cause: e2 .*; subevent: none; coreference: e4 attack$/),
    ],
    [
      ["--method", "psaci"],
      expect.stringContaining(
        'e3: raid leads to closed, as in "raid burned the mill, which closed". (e1 cause e2 cause e3)',
      ),
    ],
  ])(
    "%j teaches its own answer",
    (options, answer) => {
      expect(prepare(...options).answers).toContainEqual(answer);
    },
    SLOW,
  );
});

test(
  "ere explain has a teacher write sentences, and PSACI trains on those that pass the check",
  async () => {
    const text = "\ne1: The storm flooded the valley.\ne2: The storm of 1987 ruined it.\n";
    const teacher = await mockFor("openai", {
      chat: (messages) => ({ text: messages.some(({ content }) => content.includes("A = e0")) ? text : "" }),
    });
    const [explained, job] = [scratch.path("explained.jsonl"), scratch.path("taught")];
    const { status, stderr } = await startEre(["explain", input, "--server", teacher.url, "-o", explained])
      .ended;
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: expect.stringMatching(/^2 relations .* 1 of those passed/),
    });
    expect(parseLines(readFileSync(explained, "utf8"))[0].relations).toMatchObject(storm.relations);

    succeed("prepare", explained, "--method", "psaci", "-o", job);
    const rows = readFileSync(`${job}/train.jsonl`, "utf8");
    expect(rows).toContain("e1: The storm flooded the valley.\\ne2: storm leads to ruined");
    expect(rows).not.toContain("1987");
  },
  SLOW,
);

test("a wording file changes only its own strings, and a faulty one is named", () => {
  const ask = (wording: string) =>
    runEre(["prompts", input, "--tasks", "causal", "--wording", scratch.write("wording.yaml", wording)]);
  const [{ messages }] = parseLines(ask("question: What follows from {event}?").stdout);
  expect(messages).toMatchObject([
    { content: expect.stringContaining("Work out how") },
    { content: "What follows from e0 storm?" },
  ]);
  expect(ask("question: '{evnt}'")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/wording.yaml: question: \{evnt\} is not one of/),
  });
  expect(ask("document: Read this.")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs {document}"),
  });
});

test("an option that a model would ignore or contradict is refused", () => {
  const refusal = (...options: string[]) => runEre(["extract", input, ...options]);
  expect(refusal("--explain")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--explain is for language models"),
  });
  expect(refusal("--model", "llmere-small", "--method", "pairwise")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Leave out --method"),
  });
});

test("a model folder does not run a method module that the user has never named", () => {
  const folder = scratch.path("stranger");
  cpSync("packages/erekit/models/llmere-small", folder, { recursive: true });
  const settings = JSON.parse(readFileSync(`${folder}/model.json`, "utf8"));
  const path = scratch.write("stranger/method.mjs", 'console.log("it ran");');
  scratch.write(
    "stranger/model.json",
    JSON.stringify({
      ...settings,
      method: { ...settings.method, name: "module", module: { path, digest: "0" } },
    }),
  );
  expect(runEre(["prompts", input, "--model", folder])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("name it with --method"),
  });
});

describe("llmere-small", () => {
  const extract = (...options: string[]) =>
    parseLines(succeed("extract", input, "--model", "llmere-small", ...options))[0];

  test(
    "--explain changes no relation, and --greedy gives none a confidence",
    () => {
      const bare = ({ relations }) => relations.map(({ rationale, ...relation }) => relation);
      expect(bare(extract("--explain"))).toEqual(bare(extract()));
      const { relations } = extract("--greedy");
      expect(relations.length).toBeGreaterThan(0);
      expect(relations.filter(({ confidence }) => confidence !== undefined)).toEqual([]);
    },
    SLOW,
  );

  test(
    "fused with builtin is a folder that needs no flags",
    () => {
      const fused = scratch.path("fused");
      succeed(
        "fuse",
        "llmere-small",
        "--dev",
        scratch.write("dev.jsonl", [fire, strike]),
        "--shortlist",
        "2",
        "-o",
        fused,
      );
      const { fusion, fingerprints } = JSON.parse(readFileSync(`${fused}/model.json`, "utf8"));
      expect(fusion).toEqual({ shortlist: 2, weights: { causal: expect.any(Number) } });
      expect(fingerprints.length).toBeGreaterThan(4000);
      const [{ relations }] = parseLines(succeed("extract", input, "--model", fused));
      expect(relations).toContainEqual(expect.objectContaining({ source: "storm", target: "flooded" }));
      expect(runEre(["extract", input, "--model", fused, "--tasks", "temporal"])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("not trained on the task"),
      });
    },
    SLOW,
  );
});
