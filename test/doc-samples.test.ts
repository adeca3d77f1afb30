import { selectTasks } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { mavenEreScheme } from "@erekit/formats";
import { defaultMethodSettings, recipes } from "@erekit/prompts";
import { expect, test } from "vitest";
import { marked } from "./support/documents.ts";
import { blocksOf } from "./support/manual.ts";

const gold = marked(
  "storm",
  "A [storm] [flooded] the valley, which [ruined] the harvest.",
  "storm CAUSE flooded, flooded CAUSE ruined, storm CAUSE ruined",
);

/** The turns that a method trains on, for its question about one event. */
function turns(name: string, event: number): string {
  const scheme = mavenEreScheme;
  const tasks = selectTasks(scheme, ["causal"]);
  const method = recipes
    .get(name)
    .create(scheme, tasks, defaultMethodSettings({ method: name }, { scheme, willTrain: true }));
  const [passage] = windows(gold, () => true);
  const question = [...method.questions(passage, tasks, 0)][event];
  const answer = method.teacher(gold, 0).answer(question).text;
  return Object.entries({ system: question.prompt.context, user: question.prompt.tail, assistant: answer })
    .map(([role, text]) => role.padEnd(11) + text.replaceAll("\n", "\n".padEnd(12)))
    .join("\n");
}

const [answer, ...shown] = blocksOf("docs/methods.md").filter(({ mark }) => mark === "checked by");

test("the manual's one-pass answer is read without a problem", () => {
  const scheme = mavenEreScheme;
  const settings = defaultMethodSettings({ method: "one-pass" }, { scheme, willTrain: false });
  const method = recipes.get("one-pass").createFinder(scheme, scheme.tasks, settings);
  const text =
    "The pump failed on 4 March 2024 because of a worn seal. No leak followed. After the failure, staff shut off the supply.";
  const [question] = method.questions({ id: "d", offset: 0, text, mentions: [] }, scheme.tasks, 0);
  const { mentions, pairs, problems } = method.read(question, { id: "", text: answer.code, finish: "stop" });
  expect([mentions.length, pairs.length, problems]).toEqual([5, 5, []]);
});

test("the manual shows what LLMERE and PSACI are trained on", () => {
  expect(shown.map(({ code }) => code)).toEqual([turns("llmere", 0), turns("psaci", 1)]);
});
