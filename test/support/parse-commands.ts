import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "shell-quote";
import { expect } from "vitest";
import { createProgram } from "../../packages/cli/src/program.ts";
import { readExperiment } from "../../packages/experiments/src/run/file/read-experiment.ts";
import { ROOT } from "./ere.ts";

const PARSED = new Error("The command line was accepted.");

/** The real parser's verdict on a command line, with nothing run. It throws what the user would be told. */
export async function parseEre(words: readonly string[]) {
  const program = createProgram();
  let operands: string[] = [];
  (function stopBeforeActions(command) {
    command.configureOutput({ writeErr() {} });
    command.commands.forEach(stopBeforeActions);
    if (command.commands.length > 0) return;
    command.hook("preAction", () => {
      operands = command.args;
      throw PARSED;
    });
  })(program);
  await program.parseAsync(words, { from: "user" }).catch((error) => {
    if (error !== PARSED && error.code !== "commander.helpDisplayed") throw error;
  });
  return operands;
}

/** The words of each simple command, and of one that is quoted for `sbatch --wrap`. Every variable is 1. */
export function commandsOf(script: string): string[][] {
  const lines = script.replaceAll("\\\n", " ").split("\n");
  return lines
    .filter((line) => /\b(ere|npm|npx) /.test(line))
    .flatMap((line) => {
      const commands: string[][] = [[]];
      for (const word of parse(line, () => "1")) {
        if (typeof word === "string" && word.startsWith("ere ")) commands.unshift(...commandsOf(word));
        else if (typeof word === "string" || word.op === "glob") commands.at(-1).push(word.pattern ?? word);
        else commands.push([]);
      }
      return commands.map((words) => words.slice(words.findIndex((word) => !/^\w+=/.test(word))));
    })
    .filter((words) => words.length > 0);
}

const manifest = (...folder: string[]) =>
  JSON.parse(readFileSync(join(ROOT, ...folder, "package.json"), "utf8"));

/** Checks what can be checked of a script that is not run. Gives how many commands that was. */
export async function checkCommands(script: string, folder: string): Promise<number> {
  let checked = 0;
  for (const words of commandsOf(script)) {
    const [program, verb, ...rest] = words[0] === "npx" ? words.slice(1) : words;
    if (program === "ere") {
      const [file] = await parseEre([verb, ...rest]);
      if (verb === "run") await readExperiment(resolve(folder, file));
    } else if (program === "node" && verb.endsWith(".ts")) {
      expect(existsSync(join(ROOT, verb)), verb).toBe(true);
    } else if (program === "npm" && verb === "install") {
      for (const name of rest.filter((one) => /^@?erekit/.test(one)))
        expect(manifest("packages", name.replace("@erekit/", "")).name).toBe(name);
    } else if (program === "npm" && verb !== "ci") {
      expect(manifest().scripts).toHaveProperty([verb === "run" ? rest.find((one) => one[0] !== "-") : verb]);
    } else continue;
    checked++;
  }
  return checked;
}
