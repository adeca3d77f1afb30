import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { dataPath } from "./corpora.ts";
import { ROOT } from "./ere.ts";
import { mockFor } from "./jobs.ts";
import type { Block } from "./manual.ts";
import { checkCommands } from "./parse-commands.ts";

const CHECKOUT = ["examples", "experiments", "packages", "package.json"];
const CORPORA = ["maven-ere", "matres", "hieve", "event-story-line", "causal-timebank"];
const SERVERS = { 8000: ["vllm"], 11434: ["ollama", { name: "qwen3:8b" }] } as const;

export const readsCorpus = ({ language, code, mark }: Block): boolean =>
  language === "sh" && !mark && CORPORA.some((name) => code.includes(` ${name}/`));

/** Goes through a page's blocks as a reader would, in a new folder. docs/architecture.md has the rules. */
export async function checkPage(page: string, blocks: readonly Block[], folder: string): Promise<void> {
  mkdirSync(folder);
  for (const name of CHECKOUT) symlinkSync(join(ROOT, name), join(folder, name));
  for (const name of CORPORA) symlinkSync(dataPath(name), join(folder, name));

  let printed: string | undefined;
  for (const [at, { language, code, mark, detail }] of blocks.entries()) {
    if (mark === "checked by") {
      expect(readFileSync(join(ROOT, detail), "utf8")).toContain(page);
    } else if (mark === "file") {
      expect(existsSync(join(folder, detail)), `${detail} is there already`).toBe(false);
      writeFileSync(join(folder, detail), `${code}\n`);
      expect(
        blocks
          .slice(at + 1)
          .map((later) => later.code)
          .join(),
      ).toContain(` ${detail}`);
    } else if (mark === "output of") {
      expectShown(code, await runShell(detail, folder));
    } else if (mark === "not run") {
      printed = undefined;
      if (language !== "sh") continue;
      await run("bash", ["-n", "-c", code], folder);
      await checkCommands(code, folder);
    } else if (language === "js") {
      const promised = Array.from(code.matchAll(/\/\/ => (.*)/g), ([, line]) => line);
      const stdout = await run(process.execPath, ["--input-type=module", "--eval", code], ROOT);
      expect(promised, code).not.toEqual([]);
      expect(stdout.trimEnd().split("\n"), code).toEqual(promised);
    } else if (language === "sh" && /^(npm install .*\n?)+$/.test(code)) {
      await checkCommands(code, folder);
    } else if (language === "sh") {
      expect(code, 'This would install, build or go online. Mark it "not run".').not.toMatch(
        /\bnpm |\bnpx (?!ere )|https?:\/\/(?!localhost:(8000|11434)\b)/,
      );
      printed = await runShell(await withMocks(code.replaceAll("npx ere ", "ere ")), folder);
    } else if (language === "text" && printed !== undefined) {
      expectShown(code, printed);
    } else {
      expect.fail(`Nothing checks this block. See "Examples in the docs" in docs/architecture.md.\n${code}`);
    }
  }
}

async function run(program: string, args: readonly string[], cwd: string): Promise<string> {
  const env = { ...process.env, PATH: join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH };
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 })).stdout;
}

const runShell = (script: string, cwd: string) => run("bash", ["-euo", "pipefail", "-c", script], cwd);

async function withMocks(script: string): Promise<string> {
  for (const [port, [dialect, options]] of Object.entries(SERVERS)) {
    const address = `http://localhost:${port}`;
    if (script.includes(address)) script = script.replaceAll(address, (await mockFor(dialect, options)).url);
  }
  return script;
}

/** `…` stands for any text, and a line of it for any lines. */
function expectShown(shown: string, printed: string): void {
  const pattern = shown
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\n?^…$\n?/gm, "[^]*")
    .replaceAll("…", ".*");
  if (!new RegExp(`^${pattern}$`).test(printed.trimEnd())) expect(printed.trimEnd()).toBe(shown);
}
