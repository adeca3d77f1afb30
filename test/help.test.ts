import { expect, test } from "vitest";
import { createProgram } from "../packages/cli/src/program.ts";
import { ROOT, runEre } from "./support/ere.ts";
import { checkCommands, parseEre } from "./support/parse-commands.ts";

const withChildren = (command, path = "ere") => [
  { command, path },
  ...command.commands.flatMap((child) => withChildren(child, `${path} ${child.name()}`)),
];

test.each(withChildren(createProgram()))(
  "the help of $path has examples that parse",
  async ({ command, path }) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const [, examples = ""] = help.split(/^Examples?:\n/m);
    expect(examples).toContain(`  ${path} `);
    expect(await checkCommands(examples, ROOT)).toBe(examples.trim().split("\n").length);
  },
);

test.each([
  ["extrct a", "extract"],
  ["extract a --modle builtin", "--model"],
  ["score a --glod b", "--gold"],
  ["rate sampel a", "sample"],
  ["rate sample a --ouptut b", "--output"],
])("ere %s gets a suggestion", (line, meant) =>
  expect(parseEre(line.split(" "))).rejects.toThrow(`(Did you mean ${meant}?)`),
);

test("a missing option is named, with status 2", () => {
  expect(runEre(["score", "a"])).toMatchObject({
    status: 2,
    stderr: "error: required option '--gold <path>' not specified\n",
  });
});
