import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { fingerprint } from "@erekit/store";
import { expect, test } from "vitest";
import { submit } from "./support/annotator.ts";
import { ERE, parseLines, SLOW, scratchFolder } from "./support/ere.ts";
import { mockFor } from "./support/jobs.ts";
import { blocksOf } from "./support/manual.ts";

const scratch = scratchFolder();
const text = (...names: string[]) => readFileSync(scratch.path(...names), "utf8");
const blocks = blocksOf("docs/correcting.md").flatMap(({ mark, code }) =>
  mark === "checked by" ? code : [],
);

function writeTexts(folder: string, places: readonly string[], verb = "fell") {
  mkdirSync(scratch.path(folder));
  for (const place of places)
    scratch.write(join(folder, `${place}.txt`), `The ${place} closed because a tree ${verb}.`);
}
const labelsIn = (file: string) =>
  parseLines(text(file)).map(({ relations }) => relations.map(({ label }) => label).join());

/** How many of each file's texts a model was trained on. One is held out for the thresholds. */
function trainedOn(model: string, ...files: string[]) {
  const { fingerprints } = JSON.parse(text(model, "model.json"));
  return files.map(
    (file) => parseLines(text(file)).filter((one) => fingerprints.includes(fingerprint(one.text))).length,
  );
}

test.skipIf(process.platform === "win32")(
  "the guide's commands run as written, and train on what the person and the server said",
  async () => {
    writeTexts("texts", ["road", "school", "bridge", "park", "station"]);
    writeTexts("more-texts", ["shop", "mill", "airport"], "toppled");
    const server = await mockFor("openai");
    const env = { ...process.env, SERVER: server.url, MODEL: "mock", NODE: process.execPath, ERE };
    const waiting = [...blocks];
    async function runNext() {
      const script = `set -e; ere() { "$NODE" "$ERE" "$@"; }\n${waiting.shift()}`;
      return (await promisify(execFile)("sh", ["-c", script], { cwd: scratch.path(), env })).stdout;
    }

    await runNext();
    expect(labelsIn("guessed.jsonl")).toEqual(Array(5).fill("CAUSE"));

    // The person takes every cause for a precondition, in each tool in turn.
    await runNext();
    const relabel = (results) =>
      results.map((one) => (one.type === "relation" ? { ...one, labels: ["PRECONDITION"] } : one));
    scratch.write("export.json", submit(text("studio-project", "tasks.json"), relabel));
    await runNext();
    const fromStudio = text("corrected.jsonl");
    expect(labelsIn("corrected.jsonl")).toEqual(Array(5).fill("PRECONDITION"));

    await runNext();
    for (const name of readdirSync(scratch.path("brat-project")).filter((one) => one.endsWith(".ann")))
      scratch.write(join("brat-project", name), text("brat-project", name).replace("CAUSE", "PRECONDITION"));
    await runNext();
    expect(text("corrected.jsonl")).toBe(fromStudio);

    expect(await runNext()).toMatch(/\| other F1 \| difference/);
    expect(trainedOn("my-model", "train.jsonl", "test.jsonl")).toEqual([3, 0]);
    expect(text("after.jsonl")).not.toBe(text("before.jsonl"));

    // The mock says that the earlier word is the cause, which here is wrong, and unlike `builtin`.
    expect(await runNext()).toMatch(/\| causes +\|/);
    const causes = (file: string) =>
      parseLines(text(file)).flatMap(({ relations, mentions }) =>
        relations.map(({ source }) => mentions.find(({ id }) => id === source).text),
      );
    expect(causes("model-labelled.jsonl")).toEqual(["closed", "closed", "closed"]);
    expect(trainedOn("student", "model-labelled.jsonl", "test.jsonl")).toEqual([2, 0]);
    expect(waiting).toEqual([]);
  },
  SLOW,
);
