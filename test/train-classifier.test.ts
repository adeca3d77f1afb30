import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extract } from "erekit";
import { expect, test } from "vitest";
import { fire, marked, storm, strike } from "./support/documents.ts";
import { parseLines, runEre, SLOW, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
const settingsOf = (folder: string) => JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));

function train(name: string, documents: unknown[], dev: unknown[], ...options: string[]) {
  const files = [scratch.write(`${name}.jsonl`, documents), "--dev", scratch.write(`${name}-dev.jsonl`, dev)];
  const { status, stderr } = runEre(["train", ...files, "-o", scratch.path(name), ...options]);
  expect(status, stderr).toBe(0);
  return scratch.path(name);
}

test(
  "builtin trains further from its shipped files, heads included, and remembers what it has seen",
  async () => {
    const folder = train("further", [storm, fire], [strike], "--max-steps", "1", "--learning-rate", "1e-9");
    const [parent, child] = [settingsOf("packages/erekit/models/builtin"), settingsOf(folder)];
    expect(child.fingerprints).toHaveLength(parent.fingerprints.length + 2);
    expect(child).toMatchObject({
      tasks: parent.tasks,
      tagger: parent.tagger,
      thresholds: { temporal: parent.thresholds.temporal },
    });

    // So small a step changes next to nothing, unless a weight was lost on the way through PyTorch.
    const text = readFileSync("examples/story.txt", "utf8");
    const options = { tasks: ["temporal"], repair: false };
    const [before, after] = [
      await extract(text, options),
      await extract(text, { ...options, model: folder }),
    ];
    expect(before.relations.length).toBeGreaterThan(10);
    expect(after.mentions).toEqual(before.mentions);
    // Rounding to bytes again moves each confidence a little.
    const chances = new Map(
      after.relations.map((one) => [one.source + one.label + one.target, one.confidence]),
    );
    const sure = before.relations.filter(({ confidence }) => confidence > 0.6);
    const moves = sure.map((one) =>
      Math.abs(one.confidence - (chances.get(one.source + one.label + one.target) ?? 0)),
    );
    expect(Math.max(...moves)).toBeLessThan(0.1);

    const gold = scratch.write("gold.jsonl", [storm, strike]);
    const predicted = runEre(["extract", gold, "--model", folder]).stdout;
    expect(runEre(["score", "-", "--gold", gold], { input: predicted }).stderr).toMatch(
      /trained on.*: 1|1 documents that the model was trained on/,
    );
  },
  SLOW,
);

test(
  "a pretrained encoder learns a scheme of the user's own, and to find its events",
  () => {
    const label = { name: "ANSWERS", description: "A is the reply to B" };
    const scheme = {
      name: "talk",
      tasks: [{ name: "replies", description: "what answers what", labels: [label] }],
    };
    const talk = (name: string, order: number) =>
      marked(
        `${name}${order}`,
        order
          ? `${name} [asked] twice, and then the clerk [replied].`
          : `The clerk [replied] when ${name} [asked] and [waved].`,
        "replied ANSWERS asked",
        { scheme: "talk", annotated: { tasks: ["replies"] } },
      );
    const both = (names: string[]) => names.flatMap((name) => [talk(name, 0), talk(name, 1)]);
    const base = [
      "--base",
      "hf:sentence-transformers/all-MiniLM-L6-v2",
      "--scheme",
      scratch.write("talk.json", JSON.stringify(scheme)),
    ];
    const folder = train(
      "talk",
      both(["Ada", "Ben", "Cleo", "Dev"]),
      both(["Eve"]),
      ...base,
      "--max-steps",
      "60",
    );

    const [graph] = parseLines(
      runEre(["extract", "-", "--model", folder], { input: "The clerk replied when Omar asked and waved." })
        .stdout,
    );
    expect(graph.mentions.map(({ text }) => text)).toEqual(["replied", "asked", "waved"]);
    expect(graph).toMatchObject({
      scheme: "talk",
      relations: [{ source: "e0", label: "ANSWERS", target: "e1" }],
    });
  },
  SLOW,
);
