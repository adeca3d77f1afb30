import { extractFromAnswers, listQuestions } from "erekit";
import { expect, test } from "vitest";
import { marked } from "./support/documents.ts";
import { scratchFolder } from "./support/ere.ts";
import { claims, collect, failures, mockFor, reports, runOn } from "./support/jobs.ts";

const scratch = scratchFolder();
const options = { tasks: ["causal"] };
const bare = ({ id, text, mentions }) => ({ id, text, mentions });
const leak = bare(marked("d", "A pipe [burst], and the cellar [flooded]."));
const match = bare(marked("d", "The striker [scored], and the crowd [cheered]."));
const NONE = "cause: none; precondition: none";

async function answer(document, ids, texts) {
  const path = scratch.write(
    "answers.jsonl",
    ids.map((id, at) => ({ id, text: texts[at] })),
  );
  return (await collect(extractFromAnswers([document], path, options)))[0];
}

test("answers fit only the text that they were asked about, even if they name nothing", async () => {
  const ids = (await collect(listQuestions([leak], options))).map(({ id }) => id);
  const texts = ["cause: e1; precondition: none", NONE];
  expect(claims(await answer(leak, ids, texts))).toEqual(["burst CAUSE flooded"]);
  const other = await answer(match, ids, texts);
  expect(other.relations).toEqual([]);
  expect(failures(other).map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining("another text")),
  );
});

const UNHASHED = ["d/causal/e0/0", "d/causal/e1/0"];

test.each(["e1 flooded", "<e1 Flooding>", "e1 the cellar flooded", "e1 (directly)"])(
  "with no hash, %j is read",
  async (item) => {
    const graph = await answer(leak, UNHASHED, [`cause: ${item}; precondition: none`, NONE]);
    expect([claims(graph), failures(graph)]).toEqual([["burst CAUSE flooded"], []]);
  },
);

test.each(["e1 cheered", "<e1 cheered>"])("with no hash, %j is refused by its words", async (item) => {
  const graph = await answer(leak, UNHASHED, [`cause: ${item}; precondition: none`, NONE]);
  expect([claims(graph), failures(graph)]).toMatchObject([[], [{ code: "wrong-text" }]]);
});

test.each([false, true])(
  "half an answer from a server fails, and is asked again by the next run (greedy: %s)",
  async (greedy) => {
    const mock = await mockFor("ollama", { chat: () => ({ text: "cause: none" }) });
    const run = async () =>
      (await runOn(mock, reports(1), { greedy, cache: scratch.path(`half-${greedy}`) }))[0];
    expect(failures(await run())).toHaveLength(3);
    mock.options.chat = () => ({ text: NONE });
    expect(failures(await run())).toEqual([]);
  },
);
