import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseLines, ROOT, runEre, SLOW, scratchFolder } from "./support/ere.ts";

// A method, a wording and a scheme that no package knows of.
const scratch = scratchFolder();
const example = (name: string) => join(ROOT, "examples/incidents", name);
const scheme = ["--scheme", example("scheme.yaml")];
const own = [...scheme, "--method", example("incoming.mjs"), "--wording", example("wording.yaml")];
const gold = example("test.jsonl");

function ere(...args: string[]): string {
  const { status, stdout, stderr } = runEre(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

test(
  "ere run --smoke trains and scores them, and leaves nothing that could pass for a result",
  () => {
    const output = scratch.path("runs");
    const printed = ere("run", example("experiment.yaml"), "--smoke", "-o", output);
    expect(printed).toMatch(/^# Smoke run, not a result/);
    expect(printed).not.toMatch(/F1|\d\.\d/);
    const ran = { documents: 1, tasksScored: ["incident"] };
    expect(JSON.parse(readFileSync(join(output, "smoke/experiment/smoke.json"), "utf8"))).toMatchObject({
      smoke: true,
      arms: [
        { name: "few-shot", modelsTrained: 0, ...ran },
        { name: "tuned", modelsTrained: 1, ...ran },
      ],
    });
    expect(readdirSync(output)).toEqual(["smoke"]);

    const stages = join(output, "smoke/stages");
    const model = join(
      stages,
      readdirSync(stages).find((name) => name.startsWith("smoke-train-")),
    );
    expect(existsSync(join(model, "adapter_model.safetensors"))).toBe(true);
    expect(readFileSync(join(model, "training/train.jsonl"), "utf8")).toMatch(
      /Incident report:.*What acts on.*triggers: /,
    );
    // The folder needs no flags.
    expect(ere("prompts", gold, "--model", model)).toContain("What acts on e0 drifted?");
  },
  SLOW,
);

test(
  "the answers of ere prepare to the questions of ere prompts are extracted as the gold",
  () => {
    ere("prepare", gold, ...own, "--epochs", "1", "-o", scratch.path("job"));
    const taught = parseLines(readFileSync(scratch.path("job/train.jsonl"), "utf8")).flatMap(
      ({ messages }) => messages,
    );
    const answers = parseLines(ere("prompts", gold, ...own)).map(({ id, messages }) => {
      expect(messages[0].content).toMatch(/^Incident report:\n/);
      return {
        id,
        text: taught[taught.findIndex(({ content }) => content === messages[1].content) + 1].content,
      };
    });
    expect(answers[0]).toEqual({
      id: expect.stringMatching(/^clock\/incident\/e0\b/),
      text: "triggers: none; fixes: e2 synced",
    });

    const predicted = scratch.path("predicted.jsonl");
    ere("extract", gold, ...own, "--answers", scratch.write("answers.jsonl", answers), "-o", predicted);
    const { tasks } = JSON.parse(ere("score", predicted, "--gold", gold, ...scheme, "--json"));
    expect(tasks).toMatchObject({ incident: { tp: 4, predicted: 4, gold: 4 } });
  },
  SLOW,
);

test("ere check goes by the scheme's rules, and ere convert keeps its labels", () => {
  const [clock] = parseLines(ere("convert", gold, ...scheme, "--to", "jsonl"));
  expect(clock).toMatchObject({
    scheme: "incidents",
    relations: [{ label: "TRIGGERS" }, { label: "FIXES" }],
  });

  const contradictions = (path: string) => JSON.parse(ere("check", path, ...scheme, "--json")).contradictions;
  const loop = {
    ...clock,
    relations: [...clock.relations, { source: "rejected", label: "TRIGGERS", target: "drifted" }],
  };
  expect(contradictions(gold)).toEqual([]);
  expect(contradictions(scratch.write("loop.jsonl", [loop]))).toHaveLength(1);
});
