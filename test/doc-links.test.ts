import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { ROOT } from "./support/ere.ts";
import { pages, tokensOf } from "./support/manual.ts";

/** A page's links into the repository, with paths from its root. */
const linksOf = (page: string) =>
  tokensOf(page)
    .filter(({ type, href }) => ["link", "image"].includes(type) && !/^\w+:/.test(href))
    .map(({ href, text }) => {
      const [path, anchor] = href.split("#");
      return { href, text, anchor, file: path ? join(dirname(page), path) : page };
    });

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(page)
    .filter(({ type }) => type === "heading")
    .map(({ tokens }) => slugger.slug(tokens.map(({ text }) => text).join("")));
}

test.each(pages)("every link and anchor of %s resolves", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test.each(["docs/papers.md", "docs/architecture.md"])(
  "each symbol of %s is declared where it says",
  (page) => {
    const symbols = linksOf(page).filter(({ text, file }) => /^`\w+`$/.test(text) && file.endsWith(".ts"));
    const missing = symbols.filter(({ text, file }) => {
      const declaration = new RegExp(`\\b(function\\*?|const|interface|type) ${text.slice(1, -1)}\\b`);
      return !declaration.test(readFileSync(join(ROOT, file), "utf8"));
    });
    expect(symbols).not.toEqual([]);
    expect(missing.map(({ text, file }) => `${text} in ${file}`)).toEqual([]);
  },
);

test.each(pages.filter((page) => !/^\.changeset|CHANGELOG/.test(page)))(
  "each path that %s quotes exists",
  (page) => {
    const paths = tokensOf(page)
      .filter(({ type }) => type === "codespan")
      .flatMap(({ text }) => text.split(" "))
      .filter((word) =>
        /^(packages|test|bench|scripts|docs|examples|experiments|\.ci)\/[\w./-]*$/.test(word),
      );
    expect(
      paths.filter((path) => ![ROOT, join(ROOT, dirname(page))].some((from) => existsSync(join(from, path)))),
    ).toEqual([]);
  },
);

test("the README leads to every page of the manual", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(pages.filter((page) => page.startsWith("docs/") && !linked.includes(join(page)))).toEqual([]);
});
