import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, type Token, walkTokens } from "marked";
import { ROOT } from "./ere.ts";

/** Every Markdown file of the repository, from its root. */
export const pages = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.md"], {
  cwd: ROOT,
  encoding: "utf8",
})
  .split("\n")
  .filter((page) => page && existsSync(join(ROOT, page)));

/** A page's tokens at every depth, in order. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  walkTokens(lexer(readFileSync(join(ROOT, page), "utf8")), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => type !== "space");
}

/** The marks are described in docs/architecture.md. */
const MARK = /^<!-- (not run|output of|file|checked by): (.+) -->\s*$/;

export interface Block {
  readonly language: string;
  readonly code: string;
  /** The two halves of a comment just above it. */
  readonly mark?: string;
  readonly detail?: string;
}

export const blocksOf = (page: string): Block[] =>
  tokensOf(page).flatMap((token, at, tokens) => {
    if (token.type !== "code") return [];
    const [, mark, detail] = MARK.exec(tokens[at - 1]?.raw ?? "") ?? [];
    return { language: token.lang ?? "", code: token.text, mark, detail };
  });
